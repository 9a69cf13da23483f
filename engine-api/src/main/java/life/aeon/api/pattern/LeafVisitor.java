package life.aeon.api.pattern;

/** Receives non-empty leaves one at a time, each with the position of its top-left cell. */
@FunctionalInterface
public interface LeafVisitor {
    void visit(long left, long top, Leaf leaf);
}
