package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Predicate;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;

/** A pattern at any age, reached on one engine from the nearest earlier state among the few last asked for. */
final class Timeline implements AutoCloseable {
    private static final int KEPT_STATES = 4;

    private final Aeon aeon;
    private final Universe start;
    private final Engine engine;
    private final Progress progress;
    private final SequencedMap<BigInteger, Pattern> recent = new LinkedHashMap<>(16, 0.75f, true);

    Timeline(Aeon aeon, Universe start, Progress progress) {
        this.aeon = aeon;
        this.start = start;
        this.progress = progress;
        engine = aeon.open(start);
    }

    Aeon aeon() {
        return aeon;
    }

    Rule rule() {
        return start.rule();
    }

    Progress progress() {
        return progress;
    }

    Universe universeAt(BigInteger age) {
        return start.withPattern(at(age)).withGeneration(start.generation().add(age));
    }

    Pattern at(long age) {
        return at(BigInteger.valueOf(age));
    }

    Pattern at(BigInteger age) {
        progress.checkCancelled();
        BigInteger from = BigInteger.ZERO;
        for (BigInteger known : recent.keySet()) {
            from = known.compareTo(age) <= 0 ? from.max(known) : from;
        }
        Pattern cells = recent.getOrDefault(from, start.pattern());
        if (from.equals(age)) {
            return cells;
        }
        BigInteger generation = start.generation().add(from);
        if (!engine.generation().equals(generation)) {
            engine.load(cells, generation);
        }
        engine.advance(age.subtract(from), progress);
        cells = engine.snapshot();
        recent.put(age, cells);
        if (recent.size() > KEPT_STATES) {
            recent.pollFirstEntry();
        }
        return cells;
    }

    /** The least age up to {@code high} at which a test holds, given that it holds there and ever after it first does. */
    BigInteger first(BigInteger low, BigInteger high, Predicate<BigInteger> test) {
        if (test.test(low)) {
            return low;
        }
        while (high.subtract(low).compareTo(BigInteger.ONE) > 0) {
            // The low state is touched, so that it stays among those kept.
            at(low);
            BigInteger middle = low.add(BigInteger.ONE.shiftLeft(
                    high.subtract(low).subtract(BigInteger.ONE).bitLength() - 1));
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    @Override
    public void close() {
        engine.close();
    }
}
