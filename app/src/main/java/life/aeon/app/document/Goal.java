package life.aeon.app.document;

import life.aeon.api.Progress;
import life.aeon.api.Universe;

/** Something to run until. */
@FunctionalInterface
public interface Goal {
    /**
     * The universe at the first generation that meets the goal.
     *
     * @throws life.aeon.api.AeonException if there is none
     */
    Universe reach(Universe from, Simulator simulator, Progress progress);
}
