package life.aeon.recognizers.separation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.Aeon;
import life.aeon.api.engine.Stepper;
import life.aeon.api.rule.Rule;
import life.aeon.recognizers.shape.Canvas;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Steps shapes alone, each distinct one once. Forms are found by comparing cells, so a chain that comes back to a form
 * proves an orbit.
 */
final class Forms implements AutoCloseable {
    private static final long MAX_BYTES = 48 << 20;
    private static final int BYTES_PER_FORM = 200;

    final Rule rule;
    final Geometry geometry;

    private final Aeon aeon;
    private final List<Map<Shape, Form>> byParity = List.of(new HashMap<>(), new HashMap<>());
    private long bytes;
    private @Nullable Stepper stepper;

    /** What the stepper holds, so that a chain of steps loads only once. */
    private @Nullable Pose loaded;

    Forms(Aeon aeon, Rule rule) {
        this.aeon = aeon;
        this.rule = rule;
        geometry = Geometry.of(rule);
    }

    /** The farthest apart that two cells can both affect a third. */
    int reach() {
        return 2 * rule.range();
    }

    int parity(long generation) {
        return Math.floorMod(generation, rule.steps().size());
    }

    Pose pose(Patch patch, long generation) {
        int parity = parity(generation);
        Map<Shape, Form> known = byParity.get(parity);
        Form form = known.get(patch.shape());
        if (form == null) {
            form = new Form(patch.shape(), parity);
            known.put(patch.shape(), form);
            bytes += BYTES_PER_FORM + (long) Long.BYTES * patch.shape().wordCount();
        }
        return new Pose(form, patch.x(), patch.y());
    }

    Pose next(Pose pose) {
        Form form = pose.form();
        if (form.shape.isEmpty()) {
            return pose;
        }
        Pose next = form.next;
        if (next == null) {
            next = step(form);
            form.next = next;
            closeOrbit(form);
        }
        return next.translate(pose.x(), pose.y());
    }

    private Pose step(Form form) {
        if (stepper == null) {
            stepper = aeon.stepper(rule);
        }
        Pose from = loaded;
        if (from == null || from.form() != form) {
            from = new Pose(form, 0, 0);
            stepper.load(form.shape.buildPattern(), BigInteger.valueOf(form.parity));
        }
        loaded = null;
        stepper.step(1);
        Patch cells;
        if (rule.states() == 2) {
            Canvas canvas = new Canvas(from.bounds().grow(rule.range()), 1);
            stepper.forEachRow((x, y, live) -> canvas.or(0, x, y, live));
            cells = canvas.finish();
        } else {
            cells = Patch.of(stepper.snapshot());
        }
        loaded = pose(cells, form.parity + 1L);
        return loaded.translate(-from.x(), -from.y());
    }

    /** Every cycle gets its orbit as it closes, and the empty form has no link, so the walk ends. */
    private static void closeOrbit(Form last) {
        Pose link = last.next;
        while (link != null && link.form() != last && link.form().orbit == null) {
            link = link.form().next;
        }
        if (link != null && link.form() == last) {
            Orbit.close(last);
        }
    }

    /** The object that this is, if it comes back within so many generations. The memo does not affect the answer. */
    @Nullable
    PlacedObject probe(Pose start, int generations) {
        Pose pose = start;
        for (int age = 0; age < generations && pose.form().orbit == null; age++) {
            pose = next(pose);
        }
        Orbit orbit = start.form().orbit;
        return orbit != null && orbit.period() <= generations ? PlacedObject.of(orbit, start, 0) : null;
    }

    /** The poses as one, if they do not take their next step as they would apart; otherwise null. */
    @Nullable
    Pose interaction(List<Pose> poses) {
        List<Patch> now = new ArrayList<>();
        List<Patch> apart = new ArrayList<>();
        long population = 0;
        for (Pose pose : poses) {
            Patch next = next(pose).patch();
            now.add(pose.patch());
            apart.add(next);
            population += next.population();
        }
        Pose joint = pose(Patch.union(now), poses.get(0).form().parity);
        Patch together = next(joint).patch();
        boolean same = together.population() == population && (population == 0 || together.equals(Patch.union(apart)));
        return same ? null : joint;
    }

    /** Bounds the memory. Orbits that are still held stay valid, but forms from before and after must not be mixed. */
    void forgetIfFull() {
        if (bytes > MAX_BYTES) {
            byParity.forEach(Map::clear);
            bytes = 0;
            loaded = null;
        }
    }

    /** Closes the stepper. Another opens when one is needed. */
    @Override
    public void close() {
        if (stepper != null) {
            stepper.close();
        }
        stepper = null;
        loaded = null;
    }
}
