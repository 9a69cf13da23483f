package life.aeon.formats;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.formats.text.LineShapes;
import life.aeon.formats.text.TextCursor;
import org.jspecify.annotations.Nullable;

/** The settings of an RLE header: {@code x = 3, y = 3, rule = B3/S23}, and the many ways in which real ones differ. */
final class RleHeader {
    /** Golly needs no equals sign before a rule. A rule that went unseen would leave the pattern to run as Life. */
    private static final Pattern KEY =
            Pattern.compile("[ ,;]*+(?:(?<rule>(?i:rules?))(?: *+[=:] *+| ++)|(?<other>[A-Za-z]{1,20}) *+= *+)");

    private static final Pattern BARE_RULE = Pattern.compile("(?i)[bs]?\\d[^ /]*+/|[bs]?/[bs\\d]");
    private static final Pattern NEXT_KEY = Pattern.compile("[ ,;][A-Za-z]{1,20} {0,9}=");
    private static final Pattern PLAIN_VALUE =
            Pattern.compile("\\([^)]*+\\)|[-+]?\\d++(?:\\.\\d++(?![^ ,;]))?|[^ ,;]*+");

    private boolean present;
    private long width;
    private long height;
    private @Nullable String rule;

    /** A mail program may have wrapped the header before any of its keys. */
    static boolean mayStartWith(int c) {
        return "xXyYrR".indexOf(c) >= 0;
    }

    /** Takes the settings at the start of a line, and returns the cells that follow them. */
    String accept(String line) {
        Matcher key = KEY.matcher(line);
        int at = 0;
        while (key.region(at, line.length()).lookingAt()) {
            present = true;
            String name = key.group("other");
            at = key.end();
            if (name == null) {
                at = acceptRule(line, at);
            } else if (!key.region(at, line.length()).lookingAt()) {
                at = acceptValue(name, line, at);
            }
        }
        if (at == 0) {
            return line;
        }
        String rest = line.substring(at).replaceFirst("^[ ,;]+", "");
        if (rule == null && BARE_RULE.matcher(rest).lookingAt()) {
            rest = rest.substring(acceptRule(rest, 0)).strip();
        }
        return LineShapes.isRleData(rest) || rest.contains("$") ? rest : "";
    }

    private int acceptValue(String name, String line, int start) {
        Matcher value = PLAIN_VALUE.matcher(line).region(start, line.length());
        if (!value.lookingAt()) {
            return start;
        }
        String text = value.group();
        long size = text.length() <= TextCursor.MAX_DIGITS && text.matches("\\d+") ? Long.parseLong(text) : 0;
        width = name.equalsIgnoreCase("x") ? size : width;
        height = name.equalsIgnoreCase("y") ? size : height;
        return value.end();
    }

    /** A rule may have commas and spaces in it, so it runs until something else recognizably begins. */
    private int acceptRule(String line, int start) {
        Matcher nextKey = NEXT_KEY.matcher(line);
        int limit = nextKey.find(start) ? nextKey.start() : line.length();
        int end = wordEnd(line, start, limit);
        for (int words = 1; end < limit && words < 20; words++) {
            int next = wordEnd(line, end + 1, limit);
            if (!continuesRule(line.substring(start, end).strip(), line.substring(end + 1, next))) {
                break;
            }
            end = next;
        }
        int kept = end;
        while (kept > start && " ,;".indexOf(line.charAt(kept - 1)) >= 0) {
            kept--;
        }
        rule = kept > start ? line.substring(start, kept) : rule;
        return end;
    }

    private static int wordEnd(String line, int start, int limit) {
        int space = line.indexOf(' ', start);
        return space < 0 ? limit : Math.min(space, limit);
    }

    private static boolean continuesRule(String sofar, String word) {
        if (word.isEmpty() || word.startsWith(":") || word.startsWith("/")) {
            return true;
        }
        if (LineShapes.isRleData(word) || "#[(".indexOf(word.charAt(0)) >= 0) {
            return false;
        }
        return !sofar.contains("/") || sofar.endsWith("/") || sofar.endsWith(",") || sofar.endsWith(":");
    }

    boolean isPresent() {
        return present;
    }

    boolean declaresNoCells() {
        return present && (width == 0 || height == 0);
    }

    /** 0 unless the header gives a positive size. */
    long width() {
        return width;
    }

    long height() {
        return height;
    }

    Optional<String> rule() {
        return Optional.ofNullable(rule);
    }
}
