package life.aeon.app.document;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import life.aeon.api.Universe;
import life.aeon.api.text.Magnitudes;
import org.jspecify.annotations.Nullable;

/** Snapshots of the run from one start: dense near the present, and sparser with distance. For one thread. */
final class Checkpoints {
    private final NavigableMap<BigInteger, Universe> kept = new TreeMap<>();
    private @Nullable Universe origin;

    /** The latest known universe of the run from {@code start} that is not after the generation. */
    Universe nearest(Universe start, BigInteger generation) {
        Map.Entry<BigInteger, Universe> entry = isOrigin(start) ? kept.floorEntry(generation) : null;
        return entry == null ? start : entry.getValue();
    }

    void add(Universe start, Universe reached, int capacity) {
        if (!isOrigin(start)) {
            kept.clear();
            origin = start;
        }
        kept.put(reached.generation(), reached);
        while (kept.size() > capacity) {
            kept.remove(leastMissed(start.generation(), reached.generation()));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Equal starts would do as well, but comparing them costs a walk.
    private boolean isOrigin(Universe start) {
        return start == origin;
    }

    /** The checkpoint whose loss leaves the smallest gap for its distance from the present. The last one stays. */
    private BigInteger leastMissed(BigInteger first, BigInteger present) {
        List<BigInteger> generations = List.copyOf(kept.keySet());
        BigInteger best = generations.get(0);
        double bestScore = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < generations.size(); i++) {
            BigInteger gap = generations.get(i + 1).subtract(i == 0 ? first : generations.get(i - 1));
            double score = Magnitudes.log2(gap)
                    - Magnitudes.log2(generations.get(i).subtract(present).abs());
            if (score < bestScore) {
                bestScore = score;
                best = generations.get(i);
            }
        }
        return best;
    }
}
