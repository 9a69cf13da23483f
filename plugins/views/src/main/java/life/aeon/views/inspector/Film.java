package life.aeon.views.inspector;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;

/**
 * The frames of a preview: one period where that is short, so that it loops without a seam, and otherwise the opening
 * generations. A large pattern has a single frame.
 *
 * @param stage the box to show in the first frame
 * @param driftX how many cells the stage moves east in each frame, to keep a ship in the middle
 */
record Film(List<Universe> frames, Box stage, double driftX, double driftY) {
    private static final int MOST_FRAMES = 400;
    private static final BigInteger MOST_CELLS = BigInteger.valueOf(5000);
    private static final BigInteger WIDEST = BigInteger.valueOf(512);

    /** What a gun or a puffer makes is shown for this many cells beyond it. */
    private static final BigInteger EXHAUST = BigInteger.valueOf(8);

    static Film of(Aeon aeon, Universe universe, Identification found, Progress progress) {
        Box start = universe.pattern().bounds().orElse(Box.of(0, 0, 1, 1));
        if (universe.pattern().isEmpty()
                || universe.pattern().population().compareTo(MOST_CELLS) > 0
                || start.width().max(start.height()).compareTo(WIDEST) > 0) {
            return new Film(List.of(universe), start, 0, 0);
        }
        Universe first = universe.rule().topology().isBounded()
                ? universe
                : universe.withPattern(universe.pattern().atOrigin());
        Optional<Motion> motion = found.motion();
        int length = motion.map(Motion::period)
                .or(found::lifespan)
                .map(generations ->
                        generations.min(BigInteger.valueOf(MOST_FRAMES)).intValue())
                .orElse(MOST_FRAMES / 4);
        double driftX = motion.map(
                        known -> known.dx().doubleValue() / known.period().doubleValue())
                .orElse(0.0);
        double driftY = motion.map(
                        known -> known.dy().doubleValue() / known.period().doubleValue())
                .orElse(0.0);
        boolean emits = found.kind() == Kind.GUN || found.kind() == Kind.PUFFER || found.kind() == Kind.RAKE;
        // Running whole periods first lays the stream that the loop must start with.
        int runIn = emits && length < MOST_FRAMES ? length * (1 + MOST_FRAMES / 2 / length) : 0;
        List<Universe> frames = shoot(aeon, first, runIn, Math.max(1, length), progress);
        Box stage = first.pattern().bounds().orElseThrow();
        if (emits) {
            return new Film(frames, moved(stage.grow(EXHAUST), driftX * runIn, driftY * runIn), driftX, driftY);
        }
        for (int frame = 0; frame < frames.size(); frame++) {
            Optional<Box> bounds = frames.get(frame).pattern().bounds();
            if (bounds.isPresent()) {
                stage = stage.union(moved(bounds.get(), -driftX * frame, -driftY * frame));
            }
        }
        return new Film(frames, stage, driftX, driftY);
    }

    private static List<Universe> shoot(Aeon aeon, Universe first, int runIn, int length, Progress progress) {
        List<Universe> frames = new ArrayList<>();
        try (Stepper stepper = aeon.stepper(first.rule())) {
            stepper.load(first.pattern(), first.generation());
            stepper.step(runIn);
            while (frames.size() < length) {
                progress.checkCancelled();
                frames.add(first.withPattern(stepper.snapshot()).withGeneration(stepper.generation()));
                stepper.step(1);
            }
        }
        return frames;
    }

    private static Box moved(Box box, double dx, double dy) {
        return box.translate(BigInteger.valueOf(Math.round(dx)), BigInteger.valueOf(Math.round(dy)));
    }
}
