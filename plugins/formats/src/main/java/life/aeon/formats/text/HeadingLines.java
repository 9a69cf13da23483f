package life.aeon.formats.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;

/** Makes the lines that {@link Heading} reads. */
public final class HeadingLines {
    /** A number of this many bits has fewer digits than a heading may hold. */
    private static final int MAX_BITS = 3 * Heading.MAX_DIGITS;

    private HeadingLines() {}

    /** Why a heading for this universe could not be read back, if it could not. */
    public static Optional<String> objection(Universe universe) {
        List<String> comments = comments(universe);
        if (comments.size() > Heading.MAX_COMMENT_LINES
                || comments.stream().mapToLong(line -> line.length() + 1).sum() > Heading.MAX_COMMENT_CHARS) {
            return Optional.of("its comments are too long");
        }
        int bits = Math.max(
                universe.pattern().rootLeft().bitLength(),
                universe.pattern().rootTop().bitLength());
        return Math.max(bits, universe.generation().bitLength()) > MAX_BITS
                ? Optional.of("its generation or position has too many digits")
                : Optional.empty();
    }

    /** The comments, split wherever any program would see a line break, so that no part is taken for data. */
    public static List<String> comments(Universe universe) {
        List<String> lines = new ArrayList<>();
        for (String comment : universe.comments()) {
            lines.addAll(Arrays.asList(comment.split("\\R", -1)));
        }
        return lines;
    }

    /** A comment under RLE's markers, which single out a name and an author. */
    public static String rleComment(String comment) {
        for (String label : List.of(Heading.NAME, Heading.AUTHOR)) {
            String value = comment.startsWith(label) ? comment.substring(label.length()) : "";
            if (!value.isEmpty() && value.equals(Lines.plain(value))) {
                return (label.equals(Heading.NAME) ? "#N " : "#O ") + value;
            }
        }
        return comment("#C", comment);
    }

    public static String comment(String marker, String comment) {
        return comment.isEmpty() ? marker : marker + " " + comment;
    }

    /** The line that gives the generation and, if asked, the position; absent if a reader would assume them. */
    public static Optional<String> extended(Universe universe, boolean withPosition) {
        Box bounds = universe.pattern().bounds().orElse(null);
        String settings = "";
        if (withPosition
                && bounds != null
                && (bounds.left().signum() != 0
                        || bounds.top().signum() != 0
                        || universe.rule().topology().isBounded())) {
            settings += " Pos=" + bounds.left() + "," + bounds.top();
        }
        if (!universe.generation().equals(BigInteger.ZERO)) {
            settings += " Gen=" + universe.generation();
        }
        return settings.isEmpty() ? Optional.empty() : Optional.of("#CXRLE" + settings);
    }

    /** The lines for all that a format without a header would lose. */
    public static List<String> settings(Universe universe, boolean withPosition) {
        List<String> lines = rule(universe);
        extended(universe, withPosition).ifPresent(line -> lines.addFirst(line));
        return lines;
    }

    /** The lines that name the rule, unless it is Life, and define it, if it came with the pattern. */
    public static List<String> rule(Universe universe) {
        List<String> lines = new ArrayList<>();
        if (!universe.rule().name().equals("B3/S23")) {
            lines.add("#R " + universe.rule().name());
        }
        definition(universe).forEach(line -> lines.add(Heading.DEFINITION + line));
        return lines;
    }

    /** The {@code .rule} text that came with the pattern, under a first line that names it. */
    public static List<String> definition(Universe universe) {
        String text = universe.rule().definition().orElse(null);
        if (text == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("@RULE " + universe.rule().name().split(":", -1)[0]);
        text.lines().filter(line -> !line.strip().startsWith("@RULE")).forEach(lines::add);
        return List.copyOf(lines);
    }
}
