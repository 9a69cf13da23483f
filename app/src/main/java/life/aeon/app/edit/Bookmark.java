package life.aeon.app.edit;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.Universe;
import life.aeon.api.ui.Cell;

/**
 * A time, a place and a note, kept as one line of a pattern's comments:
 * {@code Bookmark/1 gen=120 at=-4,17 zoom=3.00 the gliders meet}. The 1 is the version of that form; a line in any other
 * form stays an ordinary comment.
 *
 * @param zoom as in {@link life.aeon.api.ui.Viewport}
 */
public record Bookmark(BigInteger generation, Cell centre, double zoom, String note) {
    private static final Pattern LINE = Pattern.compile(
            "\\s*Bookmark/1 gen=(-?\\d{1,6000}) at=(-?\\d{1,6000}),(-?\\d{1,6000}) zoom=(-?\\d{1,5}\\.\\d\\d)(?: (.*))?");

    public Bookmark {
        note = note.replaceAll("[\\p{Cntrl}\\v]+", " ").strip();
    }

    public static Optional<Bookmark> parse(String comment) {
        Matcher match = LINE.matcher(comment);
        if (!match.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Bookmark(
                new BigInteger(match.group(1)),
                new Cell(new BigInteger(match.group(2)), new BigInteger(match.group(3))),
                Double.parseDouble(match.group(4)),
                match.group(5) == null ? "" : match.group(5)));
    }

    /** The bookmarks among some comments, in order of generation. */
    public static List<Bookmark> in(List<String> comments) {
        return comments.stream()
                .flatMap(comment -> parse(comment).stream())
                .sorted(Comparator.comparing(Bookmark::generation))
                .toList();
    }

    public String toComment() {
        return String.format(
                        Locale.ROOT,
                        "Bookmark/1 gen=%d at=%d,%d zoom=%.2f %s",
                        generation,
                        centre.x(),
                        centre.y(),
                        zoom,
                        note)
                .strip();
    }

    public Universe addTo(Universe universe) {
        List<String> comments = new ArrayList<>(universe.comments());
        comments.add(toComment());
        return universe.withComments(comments);
    }

    public Universe removeFrom(Universe universe) {
        return universe.withComments(universe.comments().stream()
                .filter(comment -> !parse(comment).equals(Optional.of(this)))
                .toList());
    }
}
