package life.aeon.api.library;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Motion;
import life.aeon.api.rule.Rule;
import org.jspecify.annotations.Nullable;

/** Learns what a user's files hold in one rule. The first census waits for it, so most files must cost very little. */
final class FileNaming implements AutoCloseable {
    /** A larger file is not read to see what it names. */
    static final long MAX_BYTES = 16 << 10;

    private static final int MAX_CELLS = 1000;
    private static final int MAX_PERIOD = 500;
    private static final int RUN_IN = 200;

    /** What passes this many cells in the time watched is taken to be exploding. */
    private static final int EXPLOSION_CELLS = 5000;

    private static final Effort EFFORT = new Effort(BigInteger.valueOf(1 << 12), Duration.ofSeconds(30));
    private static final String NAME_COMMENT = "Name:";

    private final Aeon aeon;
    private final Analyst analyst;
    private final String rule;
    private @Nullable Stepper stepper;

    FileNaming(Aeon aeon, String rule) {
        this.aeon = aeon;
        this.analyst = aeon.analyst();
        this.rule = rule;
    }

    /** The entry with its facts, under any name that its file states; absent if it names nothing in this rule. */
    Optional<LibraryEntry> name(LibraryEntry entry, Supplier<Universe> reader) {
        try {
            Universe read = reader.get();
            Rule plain = read.rule().plain();
            // A file on a bounded grid, whose rule name is longer, is usually named after the grid and not the object.
            if (!plain.name().equals(rule)) {
                return Optional.empty();
            }
            Universe universe =
                    read.withPattern(read.rule().toPlain(read.pattern())).withRule(plain);
            if (!isSmall(universe) || !hasRhythm(universe)) {
                return Optional.empty();
            }
            Identification found = analyst.identify(universe, EFFORT, Progress.NONE);
            return found.motion()
                    .map(motion -> new LibraryEntry(
                            statedName(universe).orElse(entry.name()),
                            List.of(),
                            entry.shelf(),
                            "",
                            Optional.of(facts(found, motion)),
                            Optional.empty(),
                            (context, progress) -> universe));
        } catch (AeonException unreadable) {
            // Its fault is reported to whoever opens it, and must not spoil every census.
            return Optional.empty();
        }
    }

    private static boolean isSmall(Universe universe) {
        Optional<Box> bounds = universe.pattern().bounds();
        return bounds.isPresent()
                && universe.pattern().root().saturatedPopulation() <= MAX_CELLS
                && bounds.get().width().multiply(bounds.get().height()).compareTo(BigInteger.valueOf(Apgcode.MAX_AREA))
                        <= 0;
    }

    /** Whether the population gains the same in every period, which is far cheaper to see than what the pattern is. */
    private boolean hasRhythm(Universe universe) {
        if (stepper == null) {
            stepper = aeon.stepper(universe.rule());
        }
        stepper.load(universe.pattern().atOrigin(), universe.generation());
        long[] populations = new long[RUN_IN + 2 * MAX_PERIOD];
        for (int age = 0; age < populations.length; age++) {
            populations[age] = stepper.population();
            if (populations[age] > EXPLOSION_CELLS) {
                return false;
            }
            stepper.step(1);
        }
        return IntStream.rangeClosed(1, MAX_PERIOD).anyMatch(period -> {
            long gain = populations[RUN_IN + period] - populations[RUN_IN];
            // What does not grow must repeat from the very start, or else it is only ash.
            return IntStream.range(gain == 0 ? 0 : RUN_IN, populations.length - period)
                    .allMatch(age -> populations[age + period] - populations[age] == gain);
        });
    }

    private static Optional<String> statedName(Universe universe) {
        return universe.comments().stream()
                .filter(line -> line.startsWith(NAME_COMMENT))
                .map(line -> line.substring(NAME_COMMENT.length()).strip().replaceFirst("\\.(rle|cells)$", ""))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    private Facts facts(Identification found, Motion motion) {
        long dx = motion.dx().abs().longValueExact();
        long dy = motion.dy().abs().longValueExact();
        return new Facts(
                rule,
                found.kind(),
                found.census().isPresent(),
                motion.period().longValueExact(),
                Math.max(dx, dy),
                Math.min(dx, dy),
                // A growth code is shared by many guns of one period, so it would give this name to strangers.
                found.apgcode().filter(code -> code.startsWith("x")));
    }

    @Override
    public void close() {
        if (stepper != null) {
            stepper.close();
        }
    }
}
