package life.aeon.app.workbench.extension;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.ui.Camera;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.app.workbench.desk.Desk;

/** The camera of whichever tab is in front. */
record DeskCamera(Desk desk) implements Camera {
    @Override
    public Viewport viewport() {
        return desk.view().viewport();
    }

    @Override
    public Optional<Cell> pointer() {
        return desk.pointer();
    }

    @Override
    public void fit(Box box) {
        desk.view().fit(box);
    }

    @Override
    public void follow(BigInteger dx, BigInteger dy, BigInteger period) {
        checkArgument(period.signum() > 0, "a period is positive");
        desk.view().follow(dx, dy, period);
    }

    @Override
    public void stopFollowing() {
        desk.view().stopFollowing();
    }

    @Override
    public boolean isFollowing() {
        return desk.view().isFollowing();
    }
}
