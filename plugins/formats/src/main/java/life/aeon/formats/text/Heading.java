package life.aeon.formats.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.Placement;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import org.jspecify.annotations.Nullable;

/** Collects all that a file says besides its cells. The text formats share one vocabulary of {@code #} lines. */
public final class Heading {
    static final int MAX_COMMENT_CHARS = 1 << 24;
    static final int MAX_COMMENT_LINES = 1 << 20;
    static final int MAX_DIGITS = 100_000;

    /** How comments give a name and an author, whichever format they came from. */
    static final String NAME = "Name: ";

    static final String AUTHOR = "Author: ";

    /** Begins each line of a rule's definition, in the formats that have no place of their own for one. */
    static final String DEFINITION = "#@ ";

    private static final java.util.regex.Pattern POSITION =
            java.util.regex.Pattern.compile("Pos *= *(?:([-+]?\\d+) *, *([-+]?\\d+)(?![^ ,;]))?");
    private static final java.util.regex.Pattern GENERATION = java.util.regex.Pattern.compile("Gen *= *([^ ]*)");

    private final TextCursor cursor;
    private final List<String> comments = new ArrayList<>();
    private final StringBuilder definition = new StringBuilder();
    private long commentChars;
    private @Nullable String rule;
    private BigInteger generation = BigInteger.ZERO;
    private @Nullable BigInteger left;
    private @Nullable BigInteger top;

    public Heading(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** Takes a line that starts with {@code #}. */
    public void accept(String line) {
        char key = line.length() > 1 ? line.charAt(1) : ' ';
        String value = line.length() > 2 ? Lines.plain(line.substring(2)) : "";
        boolean lettered =
                line.length() <= 2 || Lines.isSpace(line.charAt(2)) || line.matches("#[Rr][BbSs]?\\d*+/\\S*+\\h*+");
        if (line.startsWith("#CXRLE")) {
            acceptExtended(value);
        } else if (!lettered && key != 'C' && key != 'D') {
            comment(line.substring(1));
        } else {
            switch (key) {
                case 'R', 'r' -> acceptRuleOrOffset(value);
                case 'N' -> named(NAME, value);
                case 'O' -> named(AUTHOR, value);
                case '@' -> define(line.substring(Math.min(line.length(), DEFINITION.length())));
                case 'C', 'c', 'D', 'd' -> comment(line.substring(2));
                case 'P' -> {} // Another program's offset, which Golly ignores too.
                default -> comment(line.substring(1));
            }
        }
    }

    private void named(String label, String value) {
        if (!value.isEmpty()) {
            comment(label + value);
        }
    }

    private void acceptRuleOrOffset(String value) {
        if (!value.isEmpty() && !value.matches("[-+]?\\d+ +[-+]?\\d+")) {
            rule = value;
        }
    }

    private void acceptExtended(String settings) {
        Matcher position = POSITION.matcher(settings);
        if (position.find()) {
            if (position.group(1) == null) {
                throw cursor.error("Pos= needs two whole numbers, such as Pos=-3,5");
            }
            left = integer(position.group(1));
            top = integer(position.group(2));
        }
        Matcher gen = GENERATION.matcher(settings);
        if (gen.find()) {
            setGeneration(gen.group(1));
        }
    }

    /** Golly groups the digits with commas in some versions. */
    public void setGeneration(String text) {
        String digits = Lines.plain(text).replace(",", "");
        if (!digits.matches("[-+]?\\d+")) {
            throw cursor.error("the generation is not a whole number");
        }
        generation = integer(digits);
    }

    private BigInteger integer(String digits) {
        if (digits.length() > MAX_DIGITS) {
            throw cursor.error("a position or generation has more than " + MAX_DIGITS + " digits, which is the limit");
        }
        return new BigInteger(digits);
    }

    /** Takes what follows a comment's marker. One space there belongs to the marker. */
    public void comment(String text) {
        commentChars += text.length();
        if (commentChars > MAX_COMMENT_CHARS || comments.size() == MAX_COMMENT_LINES) {
            throw cursor.error("the comments pass the limit of " + MAX_COMMENT_CHARS + " characters or "
                    + MAX_COMMENT_LINES + " lines");
        }
        comments.add(!text.isEmpty() && Lines.isSpace(text.charAt(0)) ? text.substring(1) : text);
    }

    /** Takes a line of {@code .rule} text. */
    public void define(String line) {
        if (definition.append(line).append('\n').length() > RuleSource.MAX_BYTES) {
            throw cursor.error("the rule's definition passes the limit of " + (RuleSource.MAX_BYTES >> 20) + " MiB");
        }
    }

    public void setRule(String spelling) {
        rule = spelling;
    }

    /** A definition that no line refers to is still the file's rule: the pattern must not run as Life instead. */
    public Rule rule(PatternInput input) {
        if (definition.isEmpty()) {
            return input.rule(rule);
        }
        String text = definition.toString();
        String first = Lines.plain(text.substring(0, text.indexOf('\n')));
        String spelling = rule == null && first.startsWith("@RULE ") ? first.substring("@RULE ".length()) : rule;
        return input.rule(spelling, RuleSource.embedded(text));
    }

    /** The universe of cells that are already where they belong. */
    public Universe universe(Pattern pattern, Rule resolved) {
        return new Universe(pattern, resolved, generation, comments);
    }

    /** The universe of cells that were read from (0, 0) as a rectangle of the given size, 0 if it is unknown. */
    public Universe placed(Pattern cells, long width, long height, PatternInput input) {
        Rule resolved = rule(input);
        return universe(
                left != null && top != null
                        ? cells.translate(left, top)
                        : Placement.onGrid(cells, width, height, resolved.topology()),
                resolved);
    }

    /** The universe of cells that were read from (0, 0) in a format that declares no size. */
    public Universe placed(Pattern cells, PatternInput input) {
        Rule resolved = rule(input);
        return universe(
                left != null && top != null ? cells.translate(left, top) : Placement.onGrid(cells, resolved.topology()),
                resolved);
    }
}
