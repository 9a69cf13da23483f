package life.aeon.engine.hashlife;

import life.aeon.api.Progress;

/** Passes on only the estimates that go forward, since a restarted attempt retraces its steps. */
public final class RisingProgress implements Progress {
    private final Progress watcher;
    private double highest;

    public RisingProgress(Progress watcher) {
        this.watcher = watcher;
    }

    double highest() {
        return highest;
    }

    @Override
    public boolean isCancelled() {
        return watcher.isCancelled();
    }

    @Override
    public void report(double fraction) {
        if (fraction > highest) {
            highest = fraction;
            watcher.report(Math.min(1, fraction));
        }
    }
}
