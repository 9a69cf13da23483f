package life.aeon.statistics.chart;

import java.awt.Color;
import java.awt.Font;

/** How a chart looks. Lengths follow the font, so that they grow with the interface's scale. */
public record ChartStyle(
        Color background, Color text, Color grid, Font font, boolean logGenerations, boolean logValues) {
    /** For a file: dark on white. */
    public static ChartStyle onPaper(boolean logGenerations, boolean logValues) {
        return new ChartStyle(
                Color.WHITE,
                new Color(0x303438),
                new Color(0xE2E5E9),
                new Font(Font.SANS_SERIF, Font.PLAIN, 13),
                logGenerations,
                logValues);
    }
}
