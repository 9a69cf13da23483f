package life.aeon.formats.rows;

import java.io.IOException;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;

/** Lists a pattern's runs, a strip of leaves at a time. */
public final class RowScanner {
    private final RunVisitor visitor;

    /** The run that the next cells may still lengthen. */
    private long runStart;

    private long runEnd;
    private long runRow;
    private int runState;

    private RowScanner(RunVisitor visitor) {
        this.visitor = visitor;
    }

    /** Whether the pattern is small enough across for {@link #scan}. */
    public static boolean canScan(Pattern pattern) {
        return pattern.bounds().map(Strip::levelToHold).orElse(0) <= RowBuilder.MAX_REACH_BITS;
    }

    public static void scan(Pattern pattern, RunVisitor visitor) throws IOException {
        RowScanner scanner = new RowScanner(visitor);
        Strip.forEach(pattern, (leaves, top) -> {
            for (int y = 0; y < Leaf.SIDE; y++) {
                scanner.scanRow(leaves, y, top + y);
            }
            return true;
        });
        scanner.endRun();
    }

    private void scanRow(Strip strip, int y, long row) throws IOException {
        for (int i = 0; i < strip.size; i++) {
            Leaf leaf = (Leaf) strip.nodes[i];
            int live = leaf.liveRow(y);
            if (live == 0) {
                continue;
            }
            int changes = changes(leaf, y);
            if (changes == 0) {
                extend(strip.lefts[i], row, strip.counts[i] * Leaf.SIDE, leaf.state(0, y));
            } else {
                for (long copy = 0; copy < strip.counts[i]; copy++) {
                    scanWord(leaf, y, live, changes, strip.lefts[i] + copy * Leaf.SIDE, row);
                }
            }
        }
    }

    /** Bit x is set where the cell in column x of the leaf differs from the one before it. */
    static int changes(Leaf leaf, int y) {
        int changes = 0;
        for (int plane = 0; plane < leaf.planes(); plane++) {
            int bits = leaf.row(plane, y);
            changes |= bits ^ bits << 1;
        }
        return changes & ~1;
    }

    private void scanWord(Leaf leaf, int y, int live, int changes, long left, long row) throws IOException {
        for (int starts = live & (changes | 1); starts != 0; starts &= starts - 1) {
            int start = Integer.numberOfTrailingZeros(starts);
            int end = Integer.numberOfTrailingZeros(changes & (-2 << start));
            extend(left + start, row, end - start, leaf.planes() == 1 ? 1 : leaf.state(start, y));
        }
    }

    private void extend(long x, long y, long length, int state) throws IOException {
        if (x != runEnd || y != runRow || state != runState) {
            endRun();
            runStart = x;
            runRow = y;
            runState = state;
        }
        runEnd = x + length;
    }

    private void endRun() throws IOException {
        if (runState != 0) {
            visitor.visit(runStart, runRow, runEnd - runStart, runState);
        }
    }
}
