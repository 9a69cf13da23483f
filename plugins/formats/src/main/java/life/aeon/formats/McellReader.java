package life.aeon.formats;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternInput;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;
import life.aeon.formats.rows.RowBuilder;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.TextCursor;
import org.jspecify.annotations.Nullable;

/** Reads the settings and the {@code #L} lines of an MCell file. */
final class McellReader {
    /** The games whose rules are spelt as Aeon spells them. Another's digits must not be taken for one of these. */
    private static final Set<String> KNOWN_GAMES = Set.of("", "life", "generations", "larger than life");

    private final TextCursor cursor;
    private final Heading heading;
    private final RowBuilder rows = new RowBuilder();
    private String game = "";
    private @Nullable String ownRule;
    private @Nullable String gollyRule;
    private @Nullable String board;
    private boolean wraps;
    private long count;
    private int prefixStates;

    McellReader(TextCursor cursor) {
        this.cursor = cursor;
        heading = new Heading(cursor);
    }

    Universe read(PatternInput input) throws IOException {
        for (String line = cursor.readLine(); line != null; line = cursor.readLine()) {
            String text = Lines.plain(line);
            if (Lines.startsWithCloser(text)) {
                break;
            }
            accept(text, Lines.stripLeading(line));
        }
        Rule rule = input.rule(spelling());
        Pattern cells = rows.build();
        if (cells.maxState() >= rule.states()) {
            cells = cells.mapStates(state -> state < rule.states() ? state : 1);
        }
        return heading.universe(centred(cells, rule.topology()), rule);
    }

    private void accept(String text, String untrimmed) {
        int space = text.indexOf(' ');
        String key = space < 0 ? text : text.substring(0, space);
        String value = text.substring(key.length()).strip();
        switch (key) {
            case "#L" -> acceptCells(Lines.beforeCloser(value));
            case "#D", "#d" -> heading.comment(untrimmed.substring(key.length()));
            case "#GAME" -> game = value;
            // A long rule goes on over several lines.
            case "#RULE" -> ownRule = ownRule == null || ownRule.length() > 1 << 16 ? value : ownRule + value;
            case "#GOLLY" -> gollyRule = value;
            case "#BOARD" -> acceptBoard(value);
            case "#WRAP" -> wraps = value.equals("1");
            default -> {
                if (!text.isEmpty() && !text.startsWith("#")) {
                    throw cursor.error("every line of an MCell file starts with #");
                }
            }
        }
    }

    private void acceptBoard(String size) {
        if (!size.matches("\\d+ *[xX] *\\d+")) {
            throw cursor.error("a board's size is written as 100x80");
        }
        board = size.replaceFirst(" *[xX] *", ",");
    }

    private void acceptCells(String tokens) {
        for (int i = 0; i < tokens.length(); i++) {
            char c = tokens.charAt(i);
            if (Lines.isDigit(c)) {
                count = cursor.appendDigit(count, c);
            } else if (c >= 'a' && c <= 'j') {
                prefixStates = (c - 'a' + 1) * RleCells.STATES_PER_PREFIX;
            } else if (c != ' ') {
                acceptRun(c, Math.max(count, 1));
                count = 0;
                prefixStates = 0;
            }
        }
    }

    private void acceptRun(char symbol, long length) {
        if (symbol == '$') {
            rows.endRows(length);
        } else if (symbol == '.') {
            rows.run(length, 0);
        } else if (symbol >= 'A' && symbol <= 'X') {
            int state = prefixStates + symbol - 'A' + 1;
            rows.run(length, state > Pattern.MAX_STATE ? 1 : state);
        } else {
            throw cursor.error(Lines.quote(symbol) + " is not part of MCell's cells");
        }
    }

    private @Nullable String spelling() {
        String name = gollyRule;
        if (name == null && ownRule != null) {
            boolean named = !ownRule.isEmpty() && ownRule.chars().allMatch(Character::isLetter);
            name = named || KNOWN_GAMES.contains(game.toLowerCase(Locale.ROOT)) ? ownRule : game + " " + ownRule;
        }
        if (board == null || (name != null && name.contains(":"))) {
            return name;
        }
        return (name == null ? "B3/S23" : name) + (wraps ? ":T" : ":P") + board;
    }

    private static Pattern centred(Pattern cells, Topology grid) {
        Box bounds = cells.bounds().orElse(null);
        if (bounds == null) {
            return cells;
        }
        return cells.translate(
                grid.left() + margin(grid.width(), bounds.width().longValueExact()),
                grid.top() + margin(grid.height(), bounds.height().longValueExact()));
    }

    private static long margin(int gridSide, long patternSide) {
        return gridSide == 0 ? 0 : Math.floorDiv(gridSide + 1 - patternSide, 2);
    }
}
