package life.aeon.formats.text;

import java.util.regex.Pattern;

/** Tests on single lines of text. */
public final class Lines {
    /** What closes a quotation of code in a forum, in markdown or in a web page; and the end of a DOS file. */
    private static final Pattern CLOSER = Pattern.compile("(?i)\\[/(code|quote|pre|viewer)|</|`|~~~|\\x1a");

    private Lines() {}

    /** Includes the non-breaking and zero-width spaces that come with text copied from a web page. */
    public static boolean isSpace(int c) {
        return c == ' ' || c == '\t' || c == '\f' || (c >= 0xA0 && isWideSpace(c));
    }

    private static boolean isWideSpace(int c) {
        return Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static String stripLeading(String line) {
        int start = 0;
        while (start < line.length() && isSpace(line.charAt(start))) {
            start++;
        }
        return line.substring(start);
    }

    /** The line with every kind of space made plain, and none at either end. */
    public static String plain(String line) {
        char[] chars = line.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = isSpace(chars[i]) ? ' ' : chars[i];
        }
        return new String(chars).strip();
    }

    public static boolean startsWithCloser(String text) {
        return CLOSER.matcher(text).lookingAt();
    }

    /** The line up to the mark that closes a quotation; all of it if there is none. */
    public static String beforeCloser(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if ((c == '[' || c == '<' || c == '`' || c == '~' || c == 0x1a)
                    && CLOSER.matcher(line).region(i, line.length()).lookingAt()) {
                return line.substring(0, i);
            }
        }
        return line;
    }

    /** A character as an error message shows it. */
    public static String quote(int c) {
        return c > ' ' && c < 0x7f ? "\"" + (char) c + "\"" : String.format("U+%04X", c);
    }
}
