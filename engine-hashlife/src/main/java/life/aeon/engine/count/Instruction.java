package life.aeon.engine.count;

/**
 * One operation on whole bit planes, which are known by number.
 *
 * <p>An addition reads three planes and writes their sum and carry. A choice reads a selector, the plane for where
 * that is set, and the plane for where it is clear. A shift gives each cell the bit dx to its east and dy to its south.
 */
final class Instruction {
    enum Kind {
        ADD,
        CHOOSE,
        SHIFT
    }

    final Kind kind;
    final int[] reads;
    final int[] writes;
    final int dx;
    final int dy;

    Instruction(Kind kind, int[] reads, int[] writes, int dx, int dy) {
        this.kind = kind;
        this.reads = reads;
        this.writes = writes;
        this.dx = dx;
        this.dy = dy;
    }
}
