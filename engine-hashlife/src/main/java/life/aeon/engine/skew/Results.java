package life.aeon.engine.skew;

import static life.aeon.engine.hashlife.Quads.ROW_BITS;
import static life.aeon.engine.hashlife.Quads.ROW_MASK;
import static life.aeon.engine.hashlife.Quads.east;
import static life.aeon.engine.hashlife.Quads.row;
import static life.aeon.engine.hashlife.Quads.west;

import life.aeon.engine.hashlife.Quads;

/**
 * The memo from a cube's inputs to its outputs. A tag tells a whole cube from one that a jump ends partway through.
 *
 * <p>In the overflow and for the collector, an entry is three rows: bottom and west, with the tag above them; north and
 * south; top and east, with the notes above them. A record holds whole cubes only: two pairs of a key and that third
 * row, and then a row of both souths, with the record's own {@link Side} above them.
 */
final class Results {
    static final int WHOLE = 1;
    static final int FIRST_JUMP = 2;

    /** A tag stays clear of the sign bit, which marks the overflow's other keys. */
    static final int TAGS = 1 << (Long.SIZE - 1 - ROW_BITS);

    /** Notes that the entry has been asked for since it was made or last outlived a collection. */
    static final long REUSED = 1L << 63;

    /** Notes that the entry has outlived a collection. */
    static final long KEPT = 1L << 62;

    /** The rest of the notes are the cube's height above the smallest, below this. */
    static final int HEIGHTS = 1 << 6;

    private static final int SLOTS = 2;
    private static final int SOUTHS = Records.CUBES + 2 * SLOTS;

    private final Records records;
    private final Overflow overflow;

    /** The outputs that {@link #find} found last. */
    int top;

    int east;
    int south;

    Results(Records records, Overflow overflow) {
        this.records = records;
        this.overflow = overflow;
    }

    /** With any one input, this gives the other two. It is not 0, since inputs that are not empty all differ. */
    private static long differences(int bottom, int west, int north) {
        return row(bottom ^ west, west ^ north);
    }

    private static long firstWord(int tag, int bottom, int west) {
        return (long) tag << ROW_BITS | row(bottom, west);
    }

    /** Whether the cube is known. At least one input is not empty. */
    boolean find(int tag, int bottom, int west, int north) {
        if (tag == WHOLE) {
            int newest = Math.max(bottom, Math.max(west, north));
            long[] page = records.pageOf(newest);
            int start = Records.startOf(newest);
            long key = differences(bottom, west, north);
            long firstKey = page[start + Records.CUBES];
            long secondKey = page[start + Records.CUBES + 2];
            if (firstKey == key || secondKey == key) {
                int slot = firstKey == key ? 0 : 1;
                found(page, start + Records.CUBES + 2 * slot + 1, Quads.pick(page[start + SOUTHS], slot));
                return true;
            }
            if (secondKey == 0) {
                return false;
            }
        }
        int at = overflow.find(firstWord(tag, bottom, west), north);
        long[] page = overflow.page;
        if (page[at] == 0) {
            return false;
        }
        found(page, at + 2, east(page[at + 1]));
        return true;
    }

    private void found(long[] page, int at, int foundSouth) {
        long outputs = page[at];
        page[at] = outputs | REUSED;
        top = west(outputs);
        east = east(outputs & ROW_MASK);
        south = foundSouth;
    }

    static long notesOfHeight(int height) {
        return (long) Math.min(height, HEIGHTS - 1) << ROW_BITS;
    }

    static int heightOf(long thirdWord) {
        return (int) (thirdWord >>> ROW_BITS) & (HEIGHTS - 1);
    }

    static int tagOf(long firstWord) {
        return (int) (firstWord >>> ROW_BITS);
    }

    /** Adds a cube that is not known. {@code outputs} is the third word of its entry. */
    void add(int tag, int bottom, int west, int north, long outputs, int newSouth) {
        int newest = Math.max(bottom, Math.max(west, north));
        long[] page = records.pageOf(newest);
        int start = Records.startOf(newest);
        if (tag != WHOLE || page[start + Records.CUBES + 2] != 0) {
            overflow.put(firstWord(tag, bottom, west), row(north, newSouth), outputs);
            return;
        }
        int slot = page[start + Records.CUBES] == 0 ? 0 : 1;
        long side = (newest == west ? Side.WEST : 0) | (newest == north ? Side.NORTH : 0);
        page[start + Records.CUBES + 2 * slot] = differences(bottom, west, north);
        page[start + Records.CUBES + 2 * slot + 1] = outputs;
        page[start + SOUTHS] |= side << ROW_BITS | (long) newSouth << (slot * Quads.ID_BITS);
    }

    void forEach(Faces faces, Overflow.Visitor visitor) {
        for (int id = 1; id < records.end(); id = Records.atOrAfter(id + faces.sizeOf(id))) {
            visitRecord(id, visitor);
        }
        overflow.forEach((first, second, third) -> {
            if (first > 0) {
                visitor.visit(first, second, third);
            }
        });
    }

    private void visitRecord(int id, Overflow.Visitor visitor) {
        long[] page = records.pageOf(id);
        int start = Records.startOf(id);
        long souths = page[start + SOUTHS];
        int side = (int) (souths >>> ROW_BITS);
        for (int slot = 0; slot < SLOTS && page[start + Records.CUBES + 2 * slot] != 0; slot++) {
            long key = page[start + Records.CUBES + 2 * slot];
            int west = id ^ (side == Side.BOTTOM ? west(key) : side == Side.NORTH ? east(key) : 0);
            visitor.visit(
                    firstWord(WHOLE, west ^ west(key), west),
                    row(west ^ east(key), Quads.pick(souths, slot)),
                    page[start + Records.CUBES + 2 * slot + 1]);
        }
    }
}
