package life.aeon.recognizers.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import org.jspecify.annotations.Nullable;

/**
 * Runs one soup after another until each is proved to have settled. The stepper proves that for nearly all. For the
 * rest, a population that repeats is the cue to separate the cells and ask whether the objects ever meet.
 */
final class SoupRunner implements AutoCloseable {
    /** The generations between looks at a soup. Most small periods divide it. */
    static final int SLICE = 360;

    /** Until then the stepper's own proof, which costs nothing, is worth waiting for. */
    private static final int FIRST_SEPARATION_SLICE = 4;

    /** About when apgsearch counts the trail of a switch engine, so that the counts of common objects agree. */
    private static final int FIRST_GROWTH_SLICE = 90;

    private static final int LAST_SLICE = 4 * FIRST_GROWTH_SLICE;
    private static final long MAX_POPULATION = 100_000;

    private final Progress progress;
    private final Stepper stepper;
    private final Separator separator;
    private final CommonAsh commonAsh;
    private final Growth growth;

    /** At the end of each slice, from index 1. */
    private final long[] populations = new long[LAST_SLICE + 1];

    SoupRunner(Aeon aeon, Rule rule, KnownShapes known, Progress progress) {
        this.progress = progress;
        stepper = aeon.stepper(rule);
        separator = new Separator(aeon, rule);
        commonAsh = new CommonAsh(known, separator, progress);
        growth = new Growth(aeon, rule, progress);
    }

    Ash run(Pattern soup) {
        stepper.load(soup, BigInteger.ZERO);
        int nextSeparation = FIRST_SEPARATION_SLICE;
        int nextGrowth = FIRST_GROWTH_SLICE;
        for (int slice = 1; ; slice++) {
            progress.checkCancelled();
            stepper.step(SLICE);
            if (stepper.isSettled()) {
                List<String> known = commonAsh.apgcodes(stepper);
                return known != null ? Ash.of(known) : separate().asItIs();
            }
            populations[slice] = stepper.population();
            Ash ash = null;
            if (populations[slice] > MAX_POPULATION) {
                ash = new Ash(List.of(Growth.order(populations, slice)), 0, true);
            } else if (slice == nextGrowth) {
                nextGrowth *= 2;
                Separation separation = separate();
                ash = ifSettledOrGrowingSteadily(separation);
                ash = ash == null && slice == LAST_SLICE ? giveUp(separation) : ash;
            } else if (slice >= nextSeparation && populationRepeats(slice)) {
                nextSeparation = slice + slice / 2;
                ash = ifSettled(separate());
            }
            if (ash != null) {
                return ash;
            }
        }
    }

    /** Whether the latest populations have gone round some cycle twice. */
    private boolean populationRepeats(int slice) {
        for (int lag = 1; 2 * lag < slice; lag++) {
            int matched = 0;
            while (matched <= lag && populations[slice - matched] == populations[slice - matched - lag]) {
                matched++;
            }
            if (matched > lag) {
                return true;
            }
        }
        return false;
    }

    private Separation separate() {
        Pattern cells = stepper.snapshot();
        List<PlacedObject> objects = separator.separate(cells, 0, Depth.ASH, progress);
        return Separation.of(cells, objects, separator);
    }

    private @Nullable Ash ifSettled(Separation separation) {
        boolean settled = separation.unresolved() == 0
                && separator.meeting(separation.objects(), progress).isEmpty();
        return settled ? separation.asItIs() : null;
    }

    private @Nullable Ash ifSettledOrGrowingSteadily(Separation separation) {
        if (separation.unresolved() == 0) {
            return ifSettled(separation);
        }
        List<String> growing = growth.linearCodes(separation);
        return growing.isEmpty() ? null : Ash.of(joined(separation.apgcodes(), growing));
    }

    private Ash giveUp(Separation separation) {
        if (separation.unresolved() == 0) {
            return separation.asItIs();
        }
        String order = Growth.order(populations, LAST_SLICE);
        long unresolved = order.equals(Ash.PATHOLOGICAL) ? separation.unresolved() : 0;
        return new Ash(joined(separation.apgcodes(), List.of(order)), unresolved, true);
    }

    private static List<String> joined(List<String> first, List<String> second) {
        List<String> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    @Override
    public void close() {
        stepper.close();
        separator.close();
    }
}
