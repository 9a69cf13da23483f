package life.aeon.api.pattern;

/** Receives live cells one at a time. */
@FunctionalInterface
public interface CellVisitor {
    void visit(long x, long y, int state);
}
