package life.aeon.recognizers.search;

import java.util.List;

/**
 * What one soup left.
 *
 * @param apgcodes one for each object
 * @param unresolved the cells in no object, if one of the codes is {@link #PATHOLOGICAL}
 * @param ranAway whether the soup was given up while it was neither settled nor growing at a steady rate
 */
record Ash(List<String> apgcodes, long unresolved, boolean ranAway) {
    static final String PATHOLOGICAL = "PATHOLOGICAL";

    static Ash of(List<String> apgcodes) {
        return new Ash(apgcodes, 0, false);
    }
}
