package life.aeon.rules.table;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.Iterator;
import java.util.List;
import life.aeon.api.AeonException;

/** A cursor over the lines of one section of a rule file. It passes over blank lines and comments. */
final class Section {
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(",={}:").or(CharMatcher.whitespace())).omitEmptyStrings();

    private final String ruleName;
    private final String heading;
    private final Iterator<String> lines;
    private int lineNumber;
    private String line = "";

    Section(String ruleName, String heading, Iterator<String> lines, int headingLineNumber) {
        this.ruleName = ruleName;
        this.heading = heading;
        this.lines = lines;
        lineNumber = headingLineNumber;
    }

    String heading() {
        return heading;
    }

    /** Moves to the next line, and says whether the section has one. */
    boolean advance() {
        while (lines.hasNext()) {
            line = lines.next().strip();
            lineNumber++;
            if (!line.isEmpty() && !line.startsWith("#")) {
                return !line.startsWith("@");
            }
        }
        return false;
    }

    String line() {
        return line;
    }

    /** The names and numbers on the line, up to any comment. */
    List<String> words() {
        int comment = line.indexOf('#');
        return WORDS.splitToList(comment < 0 ? line : line.substring(0, comment));
    }

    /** Reads a number from {@code least} to {@code most}, or complains that the word is not {@code what}. */
    int number(String word, int least, int most, String what) {
        Integer number = Ints.tryParse(word);
        if (number == null || number < least || number > most) {
            throw error(quote(word) + " is not " + what + " from " + least + " to " + most);
        }
        return number;
    }

    static String quote(String word) {
        return '"' + Ascii.truncate(word, 40, "...") + '"';
    }

    AeonException error(String cause) {
        return new AeonException("line " + lineNumber + " of " + ruleName + ".rule: " + cause);
    }
}
