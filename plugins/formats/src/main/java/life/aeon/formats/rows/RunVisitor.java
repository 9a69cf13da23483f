package life.aeon.formats.rows;

import java.io.IOException;

/** Receives the longest runs of live cells of one state, in reading order. */
@FunctionalInterface
public interface RunVisitor {
    /** The coordinates count from the top-left of the pattern's bounds. */
    void visit(long x, long y, long length, int state) throws IOException;
}
