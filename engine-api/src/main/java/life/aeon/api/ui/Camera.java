package life.aeon.api.ui;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;

/** The view onto the tab in front. */
public interface Camera {
    /** What the canvas shows now. */
    Viewport viewport();

    /** The cell under the pointer, while the pointer is over the canvas. */
    Optional<Cell> pointer();

    /** Pans and zooms so that the box is in view. */
    void fit(Box box);

    /** From now on, moves (dx, dy) cells for every {@code period} generations that the universe moves. */
    void follow(BigInteger dx, BigInteger dy, BigInteger period);

    void stopFollowing();

    boolean isFollowing();
}
