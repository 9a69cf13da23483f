package life.aeon.recognizers.separation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.shape.Rect;
import org.jspecify.annotations.Nullable;

/** The phases of something periodic, in one orientation. */
final class Orbit {
    /** From phase 0, which is at (0, 0). */
    private final List<Pose> phases;

    private final long dx;
    private final long dy;
    private final Rect envelope;
    private final Motion motion;
    private @Nullable Apgcode code;

    /** The objects into which phase 0 splits, once that has been worked out. */
    @Nullable
    List<PlacedObject> parts;

    private Orbit(List<Pose> phases, long dx, long dy) {
        this.phases = phases;
        this.dx = dx;
        this.dy = dy;
        envelope = phases.stream().map(Pose::bounds).reduce(Rect::union).orElseThrow();
        motion = Motion.of(phases.size(), dx, dy);
    }

    /** Records a cycle in each of its forms. Phase 0 is an even one, and does not depend on which was met first. */
    static void close(Form member) {
        Form first = member;
        for (Form form = successor(member); form != member; form = successor(form)) {
            if (form.parity != first.parity ? form.parity == 0 : form.shape.contentHash() < first.shape.contentHash()) {
                first = form;
            }
        }
        List<Pose> phases = new ArrayList<>();
        Pose pose = new Pose(first, 0, 0);
        do {
            pose.form().phase = phases.size();
            phases.add(pose);
            pose = requireNonNull(pose.form().next).translate(pose.x(), pose.y());
        } while (pose.form() != first);
        Orbit orbit = new Orbit(phases, pose.x(), pose.y());
        phases.forEach(phase -> phase.form().orbit = orbit);
    }

    private static Form successor(Form form) {
        return requireNonNull(form.next).form();
    }

    int period() {
        return phases.size();
    }

    long dx() {
        return dx;
    }

    long dy() {
        return dy;
    }

    Motion motion() {
        return motion;
    }

    /** The bounds of every phase of the first lap. */
    Rect envelope() {
        return envelope;
    }

    /** Any number of generations after phase 0, or before it. */
    Pose at(long time) {
        long laps = Math.floorDiv(time, period());
        return phases.get(Math.floorMod(time, period())).translate(laps * dx, laps * dy);
    }

    /** Under an alternating rule only even phases are drawn, so that the code can be run from generation 0. */
    Apgcode code(Forms forms) {
        if (code == null) {
            int stride = forms.rule.steps().size();
            List<Pattern> drawn = new ArrayList<>();
            for (int phase = 0; phase < period(); phase += stride) {
                drawn.add(phases.get(phase).form().shape.toPattern());
            }
            Apgcode best = Apgcode.of(motion, drawn, forms.geometry.symmetries());
            code = new Apgcode(best.text(), best.phase() * stride, best.symmetry());
        }
        return code;
    }
}
