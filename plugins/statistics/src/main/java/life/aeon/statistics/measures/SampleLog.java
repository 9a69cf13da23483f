package life.aeon.statistics.measures;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import life.aeon.api.stats.Series;
import life.aeon.api.text.Magnitudes;

/**
 * The samples of an endless run, in bounded memory. When it is full it keeps the latest samples, and older ones spread
 * evenly along both a linear and a logarithmic axis. Not thread-safe.
 */
public final class SampleLog {
    public static final int CAPACITY = 1024;

    /** How many samples survive for each of those three reasons. */
    private static final int KEPT = CAPACITY / 4;

    private final NavigableMap<BigInteger, List<Number>> samples = new TreeMap<>();

    public void put(BigInteger generation, List<Number> values) {
        samples.put(generation, values);
        if (samples.size() > CAPACITY) {
            thin();
        }
    }

    public boolean has(BigInteger generation) {
        return samples.containsKey(generation);
    }

    /** Forgets this generation and all later ones. */
    public void dropFrom(BigInteger generation) {
        samples.tailMap(generation, true).clear();
    }

    public List<Series.Row> rows() {
        List<Series.Row> rows = new ArrayList<>();
        samples.forEach((generation, values) -> rows.add(new Series.Row(generation, values)));
        return rows;
    }

    private void thin() {
        BigInteger first = samples.firstKey();
        BigInteger span = samples.lastKey().subtract(first);
        double logSpan = Magnitudes.log2(span.add(BigInteger.ONE));
        int previousLinear = -1;
        int previousLog = -1;
        Iterator<BigInteger> generations = samples.keySet().iterator();
        for (int old = samples.size() - KEPT; old > 0; old--) {
            BigInteger offset = generations.next().subtract(first);
            int linear = offset.multiply(BigInteger.valueOf(KEPT)).divide(span).intValue();
            int log = (int) (KEPT * Magnitudes.log2(offset.add(BigInteger.ONE)) / logSpan);
            if (linear == previousLinear && log == previousLog) {
                generations.remove();
            }
            previousLinear = linear;
            previousLog = log;
        }
    }
}
