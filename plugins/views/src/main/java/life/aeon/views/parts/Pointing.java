package life.aeon.views.parts;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Finding;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;

/** A place that the user points at, which is only as exact as the view lets a hand be. */
public record Pointing(Cell cell, Viewport view) {
    private static final int REACH_PIXELS = 5;
    private static final int MOST_CANDIDATES = 32;

    /** With more cells than this within reach, the view is too far out to tell what is meant. */
    private static final BigInteger MOST_CELLS = BigInteger.valueOf(2000);

    /** Absent while the pointer is off the canvas. */
    public static Optional<Pointing> now(Workspace workspace) {
        return workspace
                .camera()
                .pointer()
                .map(cell -> new Pointing(cell, workspace.camera().viewport()));
    }

    /** The cells that the user might mean. */
    public Box reach() {
        return view.centredOn(cell.box())
                .withSize(2 * REACH_PIXELS, 2 * REACH_PIXELS)
                .visible()
                .grow(BigInteger.TWO);
    }

    /** The machine or object there, or else the nearest within a few pixels. Not for the event thread. */
    public Optional<Finding> object(Universe universe, Analyst analyst, Progress progress) {
        Box reach = reach();
        BigInteger near = universe.pattern().population(reach);
        if (near.signum() == 0 || near.compareTo(MOST_CELLS) > 0) {
            return Optional.empty();
        }
        return analyst.objectAt(universe, cell.x(), cell.y(), progress)
                .or(() -> analyst.objectsIn(universe, reach, MOST_CANDIDATES, progress).stream()
                        .min(Comparator.comparing(this::distance)));
    }

    /** A measure of how far the middle of a finding is, for comparing findings. */
    public BigInteger distance(Finding finding) {
        Box box = finding.bounds();
        BigInteger across = box.left().add(box.right()).subtract(cell.x().shiftLeft(1));
        BigInteger down = box.top().add(box.bottom()).subtract(cell.y().shiftLeft(1));
        return across.pow(2).add(down.pow(2));
    }
}
