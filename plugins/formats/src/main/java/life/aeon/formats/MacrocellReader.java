package life.aeon.formats;

import java.io.IOException;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternInput;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.formats.text.Heading;
import life.aeon.formats.text.Lines;
import life.aeon.formats.text.TextCursor;

/** Reads and checks the lines of a macrocell file. */
final class MacrocellReader {
    private final TextCursor cursor;
    private final Heading heading;
    private final MacrocellNodes nodes = new MacrocellNodes();
    private boolean hasTimeline;

    MacrocellReader(TextCursor cursor) {
        this.cursor = cursor;
        heading = new Heading(cursor);
    }

    Universe read(PatternInput input) throws IOException {
        cursor.restOfLine();
        while (readLine()) {
            if (nodes.count() > MacrocellFormat.MAX_NODES) {
                throw cursor.error("there are more than " + MacrocellFormat.MAX_NODES + " nodes, which is the limit");
            }
        }
        if (!hasTimeline && !nodes.endsWithDeepest()) {
            throw cursor.error("the last node is smaller than an earlier one; the file is cut short");
        }
        Rule rule = heading.rule(input);
        return heading.universe(nodes.toPattern(input.progress()), rule);
    }

    private boolean readLine() throws IOException {
        cursor.endLine();
        int c = cursor.skipSpaces();
        if (Lines.isDigit(c)) {
            readBranch();
        } else if (c == '.' || c == '*' || c == '$') {
            readBlock();
        } else if (c == '#') {
            readHashLine(cursor.restOfLine());
        }
        c = cursor.skipSpaces();
        if (TextCursor.endsLine(c)) {
            return c != TextCursor.END;
        }
        if (Lines.startsWithCloser(cursor.restOfLine())) {
            return false;
        }
        throw cursor.error(Lines.quote(c) + " is not part of a macrocell node");
    }

    private void readHashLine(String line) {
        if (line.startsWith("#FRAME")) {
            hasTimeline = true;
        } else if (line.startsWith("#G") && line.length() > 2 && !Character.isLetter(line.charAt(2))) {
            heading.setGeneration(line.substring(2));
        } else {
            heading.accept(line);
        }
    }

    private void readBlock() throws IOException {
        long bits = 0;
        int x = 0;
        int y = 0;
        for (int c = cursor.peek(); c == '.' || c == '*' || c == '$'; c = cursor.peek()) {
            if (c == '$') {
                x = 0;
                y++;
            } else if (x >= Blocks.SIDE || y >= Blocks.SIDE) {
                throw cursor.error(
                        x >= Blocks.SIDE ? "a leaf's row is wider than 8 cells" : "a leaf has more than 8 rows");
            } else {
                bits |= (c == '*' ? 1L : 0L) << (y * Blocks.SIDE + x++);
            }
            cursor.advance();
        }
        nodes.addBlock(bits);
    }

    private void readBranch() throws IOException {
        long level = cursor.readNumber();
        if (level < 1 || level > Node.MAX_LEVEL) {
            throw cursor.error("a node's level is " + level + ", but levels run from 1 to " + Node.MAX_LEVEL);
        }
        int below = (int) level - 1;
        nodes.addBranch((int) level, readChild(below), readChild(below), readChild(below), readChild(below));
    }

    private int readChild(int level) throws IOException {
        long child = cursor.readNumber();
        boolean sound = level == 0
                ? child >= 0 && child <= Pattern.MAX_STATE
                : child == 0 || (child > 0 && child <= nodes.count() && nodes.level((int) child) == level);
        if (!sound) {
            throw cursor.error(whatIsWrong(child, level));
        }
        return (int) child;
    }

    private String whatIsWrong(long child, int level) {
        String node = "node " + (nodes.count() + 1);
        if (child < 0) {
            return node + " has fewer than five numbers";
        }
        if (level == 0) {
            return node + " has state " + child + ", but the highest is " + Pattern.MAX_STATE;
        }
        return child > nodes.count()
                ? node + " refers to node " + child + ", which is not defined before it"
                : node + " is of level " + (level + 1) + ", but its child " + child + " is of level "
                        + nodes.level((int) child);
    }
}
