package life.aeon.api.stats;

import java.util.List;
import life.aeon.api.Progress;
import life.aeon.api.Universe;

/**
 * Takes the samples of one {@link Statistic}, in the background and on one thread at a time, so it may keep an engine
 * or a memo between them. Successive universes may differ in anything, their rule included.
 */
@FunctionalInterface
public interface Meter extends AutoCloseable {
    /**
     * One value for each column. Give a {@link java.math.BigInteger} or {@link java.math.BigDecimal} for what may
     * outgrow a {@code double}, and {@link Double#NaN} for no value.
     * The cost should follow distinct nodes, since there may be 10^100 cells.
     *
     * @throws life.aeon.api.AeonException with the reason, where the statistic does not apply
     */
    List<Number> measure(Universe universe, Progress progress);

    @Override
    default void close() {}
}
