package life.aeon.recognizers.separation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Finding;
import life.aeon.api.rule.Rule;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.RectIndex;
import life.aeon.recognizers.shape.Runs;
import org.jspecify.annotations.Nullable;

/**
 * Separates cells on the unbounded plane into periodic objects, by apgsearch's convention. An object is a set of cells
 * that is proved periodic alone, and that the rest leave alone for a period. It remembers every shape that it has run,
 * which makes it quicker but never changes an answer. One thread at a time may use it.
 */
public final class Separator implements AutoCloseable {
    /** A group of cells within reach of one another is first run alone for this long, which settles most. */
    private static final int PROBE_GENERATIONS = 16;

    private static final int MAX_PROBED_WORDS = 128;

    private final Forms forms;
    private boolean ranOutOfWork;

    public Separator(Aeon aeon, Rule rule) {
        forms = new Forms(aeon, rule);
    }

    public Rule rule() {
        return forms.rule;
    }

    public Geometry geometry() {
        return forms.geometry;
    }

    /**
     * The objects. Any cell that is in none of them is unresolved. The cost follows the population.
     *
     * @param generation only its parity matters, and only to an alternating rule
     */
    public List<PlacedObject> separate(Pattern cells, long generation, Depth depth, Progress progress) {
        if (forms.geometry.triangular()) {
            throw new AeonException("objects cannot be separated in " + forms.rule.name()
                    + ": on a triangular grid, what cells do depends on where they are");
        }
        forms.forgetIfFull();
        List<Body> cast = new ArrayList<>();
        for (Patch group : Runs.of(cells).pieces(forms.reach())) {
            progress.checkCancelled();
            addBodies(group, generation, cast);
        }
        Rehearsal rehearsal = new Rehearsal(forms, depth);
        List<Body> proven = rehearsal.run(cast, progress);
        ranOutOfWork = rehearsal.isOutOfWork();
        return choose(cast, proven, depth, progress);
    }

    /** Whether the last separation used up the work that its depth allowed. */
    public boolean ranOutOfWork() {
        return ranOutOfWork;
    }

    private void addBodies(Patch group, long generation, List<Body> cast) {
        PlacedObject whole =
                group.shape().wordCount() > MAX_PROBED_WORDS ? null : alone(group, generation, PROBE_GENERATIONS);
        if (whole != null) {
            PseudoObjects.split(whole, forms).forEach(part -> cast.add(new Body(part, whole)));
            return;
        }
        for (Patch island : Runs.of(group).pieces(forms.rule.range())) {
            cast.add(new Body(forms.pose(island, generation), 0, island.bounds()));
        }
    }

    /**
     * Keeps each cycle that, run back to time 0, is made of whole members of the cast. That restores the sparks which
     * die without touching anything. The largest come first, so a shuttle keeps its blocks.
     */
    private List<PlacedObject> choose(List<Body> cast, List<Body> proven, Depth depth, Progress progress) {
        List<Body> emerged = new ArrayList<>();
        for (Body body : proven) {
            if (body.family == null) {
                emerged.add(body);
            }
        }
        List<PlacedObject> objects = new ArrayList<>();
        Set<Body> taken = new HashSet<>();
        if (!emerged.isEmpty()) {
            RectIndex<Body> starts = new RectIndex<>();
            cast.forEach(body -> starts.add(body.ancestry, body));
            emerged.sort(Comparator.comparingInt(body -> -cycleOf(body).cells().population()));
            for (Body body : emerged) {
                progress.checkCancelled();
                Patch cells = cycleOf(body).cells();
                if (cells.bounds().span() <= depth.span() && take(cells, starts, taken)) {
                    objects.addAll(PseudoObjects.split(cycleOf(body), forms));
                }
            }
        }
        for (Body body : proven) {
            if (body.family != null && !taken.contains(body) && body.ancestry.span() <= depth.span()) {
                objects.add(cycleOf(body));
            }
        }
        return objects;
    }

    private boolean take(Patch cells, RectIndex<Body> starts, Set<Body> taken) {
        List<Body> members = new ArrayList<>();
        starts.forEachOverlapping(cells.bounds(), body -> {
            if (!taken.contains(body) && cells.contains(body.pose(0, forms).patch())) {
                members.add(body);
            }
        });
        long population = 0;
        for (Body member : members) {
            population += member.pose(0, forms).form().shape.population();
        }
        return population == cells.population() && taken.addAll(members);
    }

    private static PlacedObject cycleOf(Body proven) {
        return requireNonNull(proven.cycle);
    }

    /** The cells as one periodic thing, not split further, if alone they come back within so many generations. */
    public @Nullable PlacedObject alone(Patch cells, long generation, int generations) {
        return forms.probe(forms.pose(cells, generation), generations);
    }

    /** The next generation of the cells, alone. */
    public Patch step(Patch cells, long generation) {
        forms.forgetIfFull();
        return forms.next(forms.pose(cells, generation)).patch();
    }

    /** A time, from 0 on, at which some of the objects disturb each other; absent if they are proved never to. */
    public OptionalLong meeting(List<PlacedObject> objects, Progress progress) {
        return new Meetings(objects, forms, progress).any();
    }

    /** Computed once for each object and orientation. */
    public String apgcode(PlacedObject object) {
        return object.orbit.code(forms).text();
    }

    /** The object in its place, named by its apgcode. */
    public Finding describe(PlacedObject object) {
        Apgcode code = object.orbit.code(forms);
        return new Finding(
                code.text(),
                object.motion().kind(),
                object.cells().toPattern(),
                Optional.of(code.text()),
                Math.floorMod(object.phase - code.phase(), object.orbit.period()),
                code.symmetry().inverse(),
                Optional.of(object.motion()));
    }

    /** Frees the stepper but keeps the memo. The separator can still be used. */
    @Override
    public void close() {
        forms.close();
    }
}
