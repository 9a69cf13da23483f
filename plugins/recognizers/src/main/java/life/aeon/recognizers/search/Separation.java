package life.aeon.recognizers.search;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.pattern.Pattern;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;

/**
 * Some cells, and the periodic objects among them.
 *
 * @param unresolved how many cells are in no object
 */
record Separation(Pattern cells, List<PlacedObject> objects, List<String> apgcodes, long unresolved) {
    static Separation of(Pattern cells, List<PlacedObject> objects, Separator separator) {
        List<String> apgcodes = new ArrayList<>();
        long unresolved = cells.root().saturatedPopulation();
        for (PlacedObject object : objects) {
            apgcodes.add(separator.apgcode(object));
            unresolved -= object.cells().population();
        }
        return new Separation(cells, objects, apgcodes, unresolved);
    }

    /** The census with no more said: cells in no object make the soup pathological. */
    Ash asItIs() {
        List<String> all = new ArrayList<>(apgcodes);
        if (unresolved > 0) {
            all.add(Ash.PATHOLOGICAL);
        }
        return new Ash(all, unresolved, false);
    }
}
