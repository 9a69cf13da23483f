package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Measures;

/** Works out the measures of a periodic pattern from all its phases. */
final class Measurer {
    /** One for each generation of a period, and then the first again, moved on. */
    private final List<Pattern> phases;

    private final int period;
    private final Progress progress;

    private Measurer(List<Pattern> phases, Progress progress) {
        this.phases = phases;
        this.progress = progress;
        period = phases.size() - 1;
    }

    /** From the generations 0 to the period, both included. */
    static Measures measure(List<Pattern> phases, Progress progress) {
        return new Measurer(phases, progress).measure();
    }

    private Measures measure() {
        LongSummaryStatistics populations =
                phases.stream().limit(period).mapToLong(Measurer::count).summaryStatistics();
        long changes = 0;
        for (int time = 0; time < period; time++) {
            progress.checkCancelled();
            changes += count(phases.get(time).differences(phases.get(time + 1)));
        }
        return new Measures(
                populations.getMin(),
                populations.getMax(),
                populations.getAverage(),
                greatest(Box::width),
                greatest(Box::height),
                mod(),
                symmetry(phases.get(0)),
                (double) changes / period,
                phases.get(0).equals(phases.get(period)) ? Optional.of(activity()) : Optional.empty());
    }

    private static long count(Pattern cells) {
        return cells.root().saturatedPopulation();
    }

    private long greatest(Function<Box, BigInteger> side) {
        return phases.stream()
                .mapToLong(phase -> side.apply(phase.bounds().orElseThrow()).longValueExact())
                .max()
                .orElseThrow();
    }

    private int mod() {
        for (int divisor = 4; divisor > 1; divisor /= 2) {
            Pattern later = phases.get(period / divisor);
            if (period % divisor == 0
                    && Arrays.stream(Symmetry.values())
                            .anyMatch(symmetry ->
                                    phases.get(0).transform(symmetry).equalsUpToTranslation(later))) {
                return period / divisor;
            }
        }
        return period;
    }

    /** A cell has the full period if it has none of the period's greatest divisors. */
    private Measures.Activity activity() {
        Pattern rotor = changingOver(1);
        Pattern fullPeriod = rotor;
        for (BigInteger prime : Periods.primeFactors(BigInteger.valueOf(period))) {
            fullPeriod = fullPeriod.and(changingOver(period / prime.intValueExact()));
        }
        return new Measures.Activity(count(rotor), count(phases.get(0).minus(rotor)), count(fullPeriod));
    }

    /** The cells that are not always the same as they were so many generations before. */
    private Pattern changingOver(int lag) {
        Pattern changing = Pattern.EMPTY;
        for (int time = lag; time < period; time++) {
            progress.checkCancelled();
            changing = changing.or(phases.get(time).differences(phases.get(time - lag)));
        }
        return changing;
    }

    /** The suffix counts the cells around the centre, or along an axis: 1 for one cell, 2 for an edge, 4 for a corner. */
    private static String symmetry(Pattern cells) {
        Box box = cells.bounds().orElseThrow();
        int columns = box.width().testBit(0) ? 1 : 2;
        int rows = box.height().testBit(0) ? 1 : 2;
        boolean leftRight = has(cells, Symmetry.FLIP_LEFT_RIGHT);
        boolean topBottom = has(cells, Symmetry.FLIP_TOP_BOTTOM);
        boolean diagonal = has(cells, Symmetry.FLIP_DIAGONAL) || has(cells, Symmetry.FLIP_ANTIDIAGONAL);
        if (has(cells, Symmetry.TURN_CLOCKWISE)) {
            return (diagonal ? "D8_" : "C4_") + columns * rows;
        }
        if (has(cells, Symmetry.HALF_TURN)) {
            return (leftRight ? "D4_+" : diagonal ? "D4_x" : "C2_") + columns * rows;
        }
        if (leftRight || topBottom) {
            return "D2_+" + (leftRight ? columns : rows);
        }
        return diagonal ? "D2_x" : "C1";
    }

    private static boolean has(Pattern cells, Symmetry symmetry) {
        return cells.transform(symmetry).equalsUpToTranslation(cells);
    }
}
