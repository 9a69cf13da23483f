package life.aeon.api.recognition;

import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.pattern.Symmetry;

/** The extended Wechsler format: strips five rows high, with a digit for each column. */
final class Wechsler {
    private static final int STRIP_ROWS = 5;
    private static final int RADIX = Character.MAX_RADIX;

    /** The blank columns of {@code y0}; those of {@code yz} are 35 more. */
    private static final int SHORTEST_Y_RUN = 4;

    private Wechsler() {}

    /** Draws a small, non-empty pattern as it lies after the symmetry. */
    static String encode(Pattern pattern, Symmetry symmetry) {
        Pattern cells = pattern.atOrigin();
        Box box = symmetry.map(cells.bounds().orElseThrow());
        int left = box.left().intValueExact();
        int top = box.top().intValueExact();
        int strips = Math.ceilDiv(box.height().intValueExact(), STRIP_ROWS);
        byte[][][] planes = new byte[cells.root().planes()][strips][box.width().intValueExact()];
        cells.forEachCell((x, y, state) -> {
            int column = (int) symmetry.mapX(x, y) - left;
            int row = (int) symmetry.mapY(x, y) - top;
            for (int plane = 0; plane < planes.length; plane++) {
                planes[plane][row / STRIP_ROWS][column] |= (byte) ((state >> plane & 1) << (row % STRIP_ROWS));
            }
        });
        StringBuilder text = new StringBuilder();
        for (int plane = 0; plane < planes.length; plane++) {
            text.append(plane == 0 ? "" : "_");
            int start = text.length();
            int end = start;
            for (byte[] strip : planes[plane]) {
                end = appendStrip(text, strip) ? text.length() : end;
                text.append('z');
            }
            text.setLength(end);
            text.append(end == start ? "0" : "");
        }
        return text.toString();
    }

    /** Returns whether the strip has a live cell. */
    private static boolean appendStrip(StringBuilder text, byte[] columns) {
        int start = text.length();
        int blanks = 0;
        for (byte column : columns) {
            if (column == 0) {
                blanks++;
                continue;
            }
            while (blanks >= SHORTEST_Y_RUN) {
                int extra = Math.min(blanks - SHORTEST_Y_RUN, RADIX - 1);
                text.append('y').append(Character.forDigit(extra, RADIX));
                blanks -= SHORTEST_Y_RUN + extra;
            }
            if (blanks > 0) {
                text.append("0wx".charAt(blanks - 1));
            }
            blanks = 0;
            text.append(Character.forDigit(column, RADIX));
        }
        return text.length() > start;
    }

    /** Reads a text of digits, small letters and underscores. */
    static Pattern decode(String text) {
        PatternBuilder cells = new PatternBuilder();
        int plane = 0;
        long x = 0;
        long y = 0;
        int index = 0;
        while (index < text.length()) {
            char symbol = text.charAt(index++);
            switch (symbol) {
                case '_' -> {
                    if (++plane == Leaf.MAX_PLANES) {
                        throw new AeonException("an apgcode has at most " + Leaf.MAX_PLANES + " layers");
                    }
                    x = 0;
                    y = 0;
                }
                case 'z' -> {
                    x = 0;
                    y += STRIP_ROWS;
                }
                case 'y' -> {
                    if (index == text.length() || text.charAt(index) == '_') {
                        throw new AeonException("the apgcode is cut short: a digit or letter must follow y");
                    }
                    x += SHORTEST_Y_RUN + Character.digit(text.charAt(index++), RADIX);
                }
                case 'x' -> x += 3;
                case 'w' -> x += 2;
                default -> {
                    int column = Character.digit(symbol, RADIX);
                    for (int row = 0; row < STRIP_ROWS; row++) {
                        cells.orRow(plane, x, y + row, column >> row & 1);
                    }
                    x++;
                }
            }
        }
        return cells.build();
    }
}
