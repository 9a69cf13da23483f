package life.aeon.statistics.panels;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import life.aeon.statistics.measures.CellMap;

/**
 * A cell map in colours, one pixel to a cell, transparent where a cell is never live.
 *
 * @param legend the colours by their labels, in order
 */
record MapPicture(CellMap map, BufferedImage image, Map<String, Color> legend, String caption) {
    private static final Color STILL = new Color(0x8A9099);
    private static final Color IRREGULAR = new Color(0xE5484D);

    /** From cool to hot. */
    private static final List<Color> HEAT_RAMP =
            List.of(new Color(0x3552C8), new Color(0xA03CB4), new Color(0xEB5A46), new Color(0xFFC83C));

    static MapPicture ofHeat(CellMap map) {
        int most = 1;
        long total = 0;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                most = Math.max(most, map.changes(x, y));
                total += map.changes(x, y);
            }
        }
        int hottest = most;
        Map<String, Color> legend = new LinkedHashMap<>();
        legend.put("still", STILL);
        for (int step = 0; step < HEAT_RAMP.size(); step++) {
            int changes = 1 + (hottest - 1) * step / (HEAT_RAMP.size() - 1);
            legend.put(percent(changes, map), heat(changes, hottest));
        }
        BufferedImage image =
                paint(map, (x, y) -> (map.changes(x, y) == 0 ? STILL : heat(map.changes(x, y), hottest)).getRGB());
        String caption = String.format(
                Locale.ROOT,
                "The share of %,d generations in which each cell changes. Heat: %,.2f changes a generation.",
                map.generations(),
                (double) total / map.generations());
        return new MapPicture(map, image, legend, caption);
    }

    private static String percent(int changes, CellMap map) {
        double percent = 100.0 * changes / map.generations();
        return String.format(Locale.ROOT, percent < 1 ? "%.2f%%" : "%.0f%%", percent);
    }

    private static Color heat(int changes, int hottest) {
        float place = (HEAT_RAMP.size() - 1f) * changes / hottest;
        int below = Math.min((int) place, HEAT_RAMP.size() - 2);
        float[] mix = HEAT_RAMP.get(below).getRGBColorComponents(null);
        float[] above = HEAT_RAMP.get(below + 1).getRGBColorComponents(null);
        for (int i = 0; i < mix.length; i++) {
            mix[i] = Math.min(1, mix[i] + (above[i] - mix[i]) * (place - below));
        }
        return new Color(mix[0], mix[1], mix[2]);
    }

    static MapPicture ofPeriods(CellMap map) {
        SortedSet<Integer> found = new TreeSet<>();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                found.add(map.period(x, y));
            }
        }
        Map<String, Color> legend = new LinkedHashMap<>();
        if (found.contains(1)) {
            legend.put(label(1), STILL);
        }
        SortedSet<Integer> oscillating = found.tailSet(2);
        int rank = 0;
        for (int period : oscillating) {
            // The hues run from blue to yellow, and leave red to the cells that do not repeat.
            float hue = 0.62f - 0.5f * rank++ / Math.max(1, oscillating.size() - 1);
            legend.put(label(period), Color.getHSBColor(hue, 0.7f, 0.88f));
        }
        if (found.contains(CellMap.NO_PERIOD)) {
            legend.put(label(CellMap.NO_PERIOD), IRREGULAR);
        }
        BufferedImage image = paint(
                map,
                (x, y) -> legend.getOrDefault(label(map.period(x, y)), STILL).getRGB());
        String caption = String.format(
                Locale.ROOT,
                "Each cell's period over %,d generations, which shows periods up to %,d.",
                map.generations(),
                map.generations() / CellMap.REPEATS);
        return new MapPicture(map, image, legend, caption);
    }

    private static String label(int period) {
        return period == CellMap.NO_PERIOD ? "no period" : period == 1 ? "still" : "p" + period;
    }

    private static BufferedImage paint(CellMap map, IntBinaryOperator colourAt) {
        BufferedImage image = new BufferedImage(map.width(), map.height(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (map.period(x, y) != CellMap.NEVER_LIVE) {
                    image.setRGB(x, y, colourAt.applyAsInt(x, y));
                }
            }
        }
        return image;
    }

    /** Words for one cell, counted from the map's top-left. */
    String describe(int x, int y) {
        return map.period(x, y) == CellMap.NEVER_LIVE
                ? "Never live"
                : "Changes: " + map.changes(x, y) + " (" + label(map.period(x, y)) + ")";
    }
}
