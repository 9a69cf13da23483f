package life.aeon.engine.auto;

import life.aeon.api.Progress;

/** Cancels work when its watcher does, or else when its time is up, and notes how far it got. */
final class Deadline implements Progress {
    private final Progress watcher;
    private final long start = System.nanoTime();
    private final double nanos;
    private volatile double reached;

    Deadline(Progress watcher, double nanos) {
        this.watcher = watcher;
        this.nanos = nanos;
    }

    long elapsedNanos() {
        return System.nanoTime() - start;
    }

    double reached() {
        return reached;
    }

    @Override
    public boolean isCancelled() {
        return watcher.isCancelled() || elapsedNanos() >= nanos;
    }

    @Override
    public void report(double fraction) {
        reached = fraction;
        watcher.report(fraction);
    }
}
