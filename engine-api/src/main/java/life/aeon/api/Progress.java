package life.aeon.api;

import java.util.concurrent.CancellationException;

/** The line between long work and whoever waits for it. Both methods are cheap, and any thread may call them. */
@FunctionalInterface
public interface Progress {
    /** For work that nobody watches or cancels. */
    Progress NONE = () -> false;

    /** Whether the work should stop. Once true, it stays true. */
    boolean isCancelled();

    /** Receives an estimate of the share done, from 0 to 1. */
    default void report(double fraction) {}

    /** Throws {@link CancellationException} if the work should stop. */
    default void checkCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }

    /** A view for one stage of the work, whose 0 to 1 is reported here as {@code from} to {@code to}. */
    default Progress part(double from, double to) {
        Progress whole = this;
        return new Progress() {
            @Override
            public boolean isCancelled() {
                return whole.isCancelled();
            }

            @Override
            public void report(double fraction) {
                whole.report(from + fraction * (to - from));
            }
        };
    }
}
