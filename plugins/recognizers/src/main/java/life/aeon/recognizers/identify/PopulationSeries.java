package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import life.aeon.api.Universe;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Node;

/** The populations of successive generations, from one age on. */
record PopulationSeries(Timeline timeline, BigInteger age) {
    /** Beyond either, an engine's memo is quicker than a stepper. */
    private static final long MAX_STEPPED_POPULATION = 1 << 16;

    private static final int MAX_STEPPED_LEVEL = 24;

    private static final int SHORTEST = 256;

    /** Lengthens the series until it shows a lag, or is long enough to rule out any up to the one given. */
    Optional<LinearGrowth> linearGrowth(int longestLag) {
        Universe start = timeline.universeAt(age);
        Node root = start.pattern().root();
        if (root.saturatedPopulation() > MAX_STEPPED_POPULATION || root.level() > MAX_STEPPED_LEVEL) {
            // Only differences matter, and they survive the loss of the high bits.
            return search(
                    longestLag,
                    index -> timeline.at(age.add(BigInteger.valueOf(index)))
                            .population()
                            .longValue());
        }
        try (Stepper stepper = timeline.aeon().stepper(start.rule())) {
            stepper.load(start.pattern(), start.generation());
            return search(longestLag, index -> {
                timeline.progress().checkCancelled();
                stepper.step(index == 0 ? 0 : 1);
                return stepper.population();
            });
        }
    }

    /** Asks for each population once, in order. */
    private static Optional<LinearGrowth> search(int longestLag, IntToLongFunction populationAt) {
        long[] populations = {};
        Optional<LinearGrowth> growth = Optional.empty();
        while (growth.isEmpty() && populations.length < 3 * longestLag) {
            int known = populations.length;
            populations = Arrays.copyOf(populations, Math.min(3 * longestLag, Math.max(SHORTEST, known + known / 2)));
            for (int index = known; index < populations.length; index++) {
                populations[index] = populationAt.applyAsLong(index);
            }
            growth = LinearGrowth.of(populations);
        }
        return growth;
    }
}
