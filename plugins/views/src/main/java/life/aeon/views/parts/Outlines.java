package life.aeon.views.parts;

import java.util.List;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Finding;
import life.aeon.api.ui.Selection;

/** Turns findings into selections. */
public final class Outlines {
    private Outlines() {}

    /** The cells with a rim of one cell around them, which leaves out any other live cell of the universe. */
    public static Selection around(Pattern cells, Universe universe) {
        Pattern wide = cells.or(cells.translate(-1, 0)).or(cells.translate(1, 0));
        Pattern rimmed = wide.or(wide.translate(0, -1)).or(wide.translate(0, 1));
        Pattern strangers = universe.rule()
                .toPlain(rimmed.bounds().map(universe.pattern()::crop).orElse(cells));
        return new Selection(rimmed.minus(strangers).or(cells));
    }

    /** All their cells together. */
    public static Pattern cellsOf(List<Finding> findings) {
        if (findings.size() <= 1) {
            return findings.isEmpty() ? Pattern.EMPTY : findings.get(0).cells();
        }
        int half = findings.size() / 2;
        return cellsOf(findings.subList(0, half)).or(cellsOf(findings.subList(half, findings.size())));
    }
}
