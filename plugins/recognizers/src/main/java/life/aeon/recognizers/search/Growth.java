package life.aeon.recognizers.search;

import com.google.common.math.PairedStatsAccumulator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Rule;
import life.aeon.recognizers.identify.LinearGrowth;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Runs;

/** Gives apgsearch's codes to the parts of a soup that never settle. */
record Growth(Aeon aeon, Rule rule, Progress progress) {
    /** Unsettled cells this near each other are one machine, and objects this near it may be parts of it. */
    private static final int MACHINE_REACH = 96;

    /** Lets a machine that has been cut from its surroundings get clear of the cut. */
    private static final int RUN_IN = 3 * SoupRunner.SLICE;

    /** Shows a period of up to a third as much. */
    private static final int SAMPLES = 4608;

    /** A part with more cells is chaos, and too costly to sample. */
    private static final int MAX_MACHINE_POPULATION = 20_000;

    /** A {@code yl} code for each unsettled part; or none, unless all of them grow steadily. */
    List<String> linearCodes(Separation separation) {
        PatternBuilder settled = new PatternBuilder();
        separation.objects().forEach(object -> object.cells().forEachCell(settled::set));
        List<String> codes = new ArrayList<>();
        for (Pattern part : Runs.of(separation.cells().minus(settled.build())).patterns(MACHINE_REACH)) {
            Optional<LinearGrowth> growth = linearGrowth(withSurroundings(part, separation.objects()));
            if (growth.isEmpty()) {
                return List.of();
            }
            codes.add(growth.get().apgcode());
        }
        return List.copyOf(codes);
    }

    private static Pattern withSurroundings(Pattern part, List<PlacedObject> objects) {
        Rect near = Rect.of(part.bounds().orElseThrow()).grow(MACHINE_REACH);
        PatternBuilder machine = new PatternBuilder().add(part);
        for (PlacedObject object : objects) {
            if (object.cells().bounds().overlaps(near)) {
                object.cells().forEachCell(machine::set);
            }
        }
        return machine.build();
    }

    private Optional<LinearGrowth> linearGrowth(Pattern machine) {
        try (Stepper stepper = aeon.stepper(rule)) {
            stepper.load(machine, BigInteger.ZERO);
            long[] populations = new long[SAMPLES];
            for (int time = -RUN_IN; time < SAMPLES; time++) {
                progress.checkCancelled();
                long population = stepper.population();
                if (population > MAX_MACHINE_POPULATION) {
                    return Optional.empty();
                }
                populations[Math.max(time, 0)] = population;
                stepper.step(1);
            }
            return LinearGrowth.of(populations);
        }
    }

    /**
     * The class of growth, by the power of time as which the sum of the populations has risen.
     *
     * @param populations at equal intervals, from index 1 to {@code last}
     */
    static String order(long[] populations, int last) {
        PairedStatsAccumulator logs = new PairedStatsAccumulator();
        double sum = 0;
        for (int i = 1; i <= last; i++) {
            sum += populations[i];
            if (i > last / 16) {
                logs.add(Math.log(i), Math.log(sum));
            }
        }
        double power =
                last == 1 ? Double.POSITIVE_INFINITY : logs.leastSquaresFit().slope();
        if (power < 1.65) {
            return power < 1.1 ? Ash.PATHOLOGICAL : "zz_REPLICATOR";
        }
        return power < 2.1 ? "zz_LINEAR" : power < 2.9 ? "zz_EXPLOSIVE" : "zz_QUADRATIC";
    }
}
