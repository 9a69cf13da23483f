package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.Progress;
import life.aeon.recognizers.shape.DisjointSets;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.RectIndex;

/**
 * Runs a scene forward as separate bodies, joining those that disturb one another, to learn which cells work together.
 * Each body claims the rectangle that it will cover for a while, and only bodies whose claims overlap are compared, so
 * still lifes and oscillators that are left alone cost nothing after the start.
 */
final class Rehearsal {
    /** It runs this long whatever the work. */
    private static final int LEAST_GENERATIONS = 8;

    private static final int ACTIVE_CLAIM = 6;
    private static final int SHIP_CLAIM = 32;

    /** A body that outgrows its ancestry by this many times the rule's range is given up as no object. */
    private static final int GROWTH_LIMIT = 80;

    /** The words of bitmap, or the comparisons, that cost about as much as one step of a small piece. */
    private static final int SMALL_JOBS_PER_STEP = 32;

    private final Forms forms;
    private final Depth depth;
    private final RectIndex<Claim> claims = new RectIndex<>(this::isStale);
    private final List<Pair> pairs = new ArrayList<>();

    /** The bodies whose claims run out at each time, modulo the longest claim. */
    private final List<List<Body>> renewals = new ArrayList<>();

    private final List<Body> bodies = new ArrayList<>();
    private int time;
    private long smallJobs;
    private int activeUntil;
    private int movingUntil;

    private record Claim(Body body, int until) {}

    /** Two bodies to compare in each generation before {@code until}. */
    private record Pair(Body first, Body second, int until) {}

    Rehearsal(Forms forms, Depth depth) {
        this.forms = forms;
        this.depth = depth;
        for (int slot = 0; slot <= SHIP_CLAIM; slot++) {
            renewals.add(new ArrayList<>());
        }
    }

    /** Returns the bodies, given or joined, that went round a cycle undisturbed. */
    List<Body> run(List<Body> cast, Progress progress) {
        for (Body body : cast) {
            progress.checkCancelled();
            enter(body);
        }
        while (!isOver()) {
            step(progress);
        }
        bodies.removeIf(body -> body.cycle == null || body.ended < body.provenAt);
        return bodies;
    }

    boolean isOutOfWork() {
        return smallJobs / SMALL_JOBS_PER_STEP > depth.work();
    }

    private boolean isOver() {
        boolean quiet = time >= activeUntil
                && pairs.isEmpty()
                && (time >= movingUntil || time >= Math.max(LEAST_GENERATIONS, activeUntil + depth.patience()));
        boolean tired = time >= LEAST_GENERATIONS && isOutOfWork();
        return quiet || tired || time >= depth.generations();
    }

    private void step(Progress progress) {
        progress.checkCancelled();
        for (List<Body> cluster : clusters()) {
            progress.checkCancelled();
            joinIfDisturbed(cluster);
        }
        time++;
        List<Body> due = renewals.get(time % renewals.size());
        for (Body body : due) {
            progress.checkCancelled();
            if (body.ended == Body.NEVER) {
                claim(body, time);
            }
        }
        due.clear();
    }

    private void enter(Body body) {
        bodies.add(body);
        claim(body, time);
    }

    private boolean isStale(Claim claim) {
        return claim.until <= time || claim.body.ended != Body.NEVER;
    }

    private void claim(Body body, int from) {
        PlacedObject cycle = body.cycle;
        if (cycle != null && body.isPeriodicAt(from)) {
            int until = cycle.moves() ? from + SHIP_CLAIM : Body.NEVER;
            movingUntil = cycle.moves() ? until : movingUntil;
            register(new Claim(body, until), cycle.sweep(from, from + SHIP_CLAIM));
            return;
        }
        Pose pose = body.pose(from, forms);
        Rect area = pose.bounds();
        long limit = (long) GROWTH_LIMIT * forms.rule.range();
        if (pose.form().shape.isEmpty()
                || area.width() > body.ancestry.width() + limit
                || area.height() > body.ancestry.height() + limit) {
            body.ended = from;
            return;
        }
        int until = from + 1;
        for (; until < from + ACTIVE_CLAIM; until++) {
            Pose later = body.pose(until, forms);
            if (later.form().shape.isEmpty()) {
                break;
            }
            area = area.union(later.bounds());
        }
        smallJobs += (long) (until - from) * cost(pose);
        activeUntil = Math.max(activeUntil, until + 1);
        register(new Claim(body, until), area);
    }

    private static int cost(Pose pose) {
        return SMALL_JOBS_PER_STEP + pose.form().shape.wordCount();
    }

    private void register(Claim claim, Rect cells) {
        Rect area = cells.grow(forms.rule.range());
        claims.forEachOverlapping(area, other -> {
            int until = Math.min(Math.min(claim.until, other.until), riskUntil(claim.body, other.body));
            if (until > time) {
                pairs.add(new Pair(claim.body, other.body, until));
            }
        });
        claims.add(area, claim);
        if (claim.until != Body.NEVER) {
            renewals.get(claim.until % renewals.size()).add(claim.body);
            smallJobs += time == 0 ? 0 : 4;
        }
    }

    /** Periodic bodies with one velocity that get through a common period never disturb each other. */
    @SuppressWarnings("ReferenceEquality") // A family is an identity.
    private static int riskUntil(Body first, Body second) {
        if (first.family != null && first.family == second.family) {
            return 0;
        }
        if (first.cycle == null || second.cycle == null || !first.cycle.keepsPaceWith(second.cycle)) {
            return Body.NEVER;
        }
        long end = Math.max(first.periodicSince(), second.periodicSince()) + first.cycle.commonPeriod(second.cycle);
        return (int) Math.min(end, Body.NEVER);
    }

    /** The sets of bodies that are linked by being within reach now. */
    private List<List<Body>> clusters() {
        pairs.removeIf(pair -> pair.until <= time || pair.first.ended != Body.NEVER || pair.second.ended != Body.NEVER);
        smallJobs += pairs.size();
        List<Pair> touching = new ArrayList<>();
        List<Body> members = new ArrayList<>();
        for (Pair pair : pairs) {
            if (pair.first
                    .pose(time, forms)
                    .patch()
                    .isNear(pair.second.pose(time, forms).patch(), forms.reach())) {
                touching.add(pair);
                enlist(pair.first, members);
                enlist(pair.second, members);
            }
        }
        DisjointSets sets = new DisjointSets(members.size());
        touching.forEach(pair -> sets.join(pair.first.slot, pair.second.slot));
        int[] clusterOf = sets.number();
        List<List<Body>> clusters = new ArrayList<>();
        for (Body body : members) {
            if (clusterOf[body.slot] == clusters.size()) {
                clusters.add(new ArrayList<>());
            }
            clusters.get(clusterOf[body.slot]).add(body);
            body.slot = -1;
        }
        return clusters;
    }

    private static void enlist(Body body, List<Body> members) {
        if (body.slot < 0) {
            body.slot = members.size();
            members.add(body);
        }
    }

    private void joinIfDisturbed(List<Body> cluster) {
        List<Pose> poses = new ArrayList<>();
        Rect ancestry = cluster.get(0).ancestry;
        for (Body body : cluster) {
            Pose pose = body.pose(time, forms);
            poses.add(pose);
            smallJobs += cost(pose);
            ancestry = ancestry.union(body.ancestry);
        }
        Pose joint = forms.interaction(poses);
        if (joint != null) {
            cluster.forEach(body -> body.ended = time);
            enter(new Body(joint, time, ancestry));
        }
    }
}
