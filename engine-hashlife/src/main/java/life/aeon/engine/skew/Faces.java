package life.aeon.engine.skew;

import static life.aeon.engine.skew.Records.CONTENT;
import static life.aeon.engine.skew.Records.PARENTS;

import java.util.Arrays;
import life.aeon.api.pattern.Leaf;
import life.aeon.engine.hashlife.NodeTable;
import life.aeon.engine.hashlife.Quads;

/**
 * The quadtrees of faces, in which equal faces have one id, and a branch is newer than its children. Faces that lie
 * different ways share no id but 0, so an id implies its {@link Side} and level. Bottom faces are plain patterns.
 */
final class Faces implements NodeTable {
    /** These mark keys in the overflow. The second also marks a leaf's header, whose low bits are its side. */
    private static final long BRANCH = Long.MIN_VALUE;

    private static final long LEAF = Long.MIN_VALUE | 1L << Quads.ROW_BITS;

    /** Beside each parent's id are some bits of its hash, which spare reading most of those that do not match. */
    private static final int FINGERPRINT = ~Quads.ID_MASK;

    private final Records records;
    private final Overflow overflow;
    private final Cubes cubes;
    private final int[] wordsBySide = new int[Side.COUNT];
    private final long[] leafWords;

    long count;

    Faces(Records records, Overflow overflow, Cubes cubes) {
        this.records = records;
        this.overflow = overflow;
        this.cubes = cubes;
        Arrays.setAll(wordsBySide, cubes::words);
        leafWords = new long[cubes.words(Side.NORTH)];
    }

    /** The id of the branch with these rows of children. */
    int branch(long north, long south) {
        int newest = Math.max(
                Math.max(Quads.west(north), Quads.east(north)), Math.max(Quads.west(south), Quads.east(south)));
        if (newest == Quads.EMPTY) {
            return Quads.EMPTY;
        }
        long[] page = records.pageOf(newest);
        int at = Records.startOf(newest) + PARENTS;
        int fingerprint = (int) (((north * 0x9E3779B97F4A7C15L + south) * 0xD6E8FEB86659FD93L) >>> 32) & FINGERPRINT;
        for (int shift = 0; shift < Long.SIZE; shift += Integer.SIZE) {
            int parent = (int) (page[at] >>> shift);
            if (parent == 0) {
                int id = addBranch(north, south);
                page[at] |= Integer.toUnsignedLong(fingerprint | id) << shift;
                return id;
            }
            if ((parent & FINGERPRINT) == fingerprint && hasRows(parent & Quads.ID_MASK, north, south)) {
                return parent & Quads.ID_MASK;
            }
        }
        return branchInOverflow(north, south);
    }

    private int branchInOverflow(long north, long south) {
        int at = overflow.find(BRANCH | north, south);
        if (overflow.page[at] == 0) {
            overflow.add(at, BRANCH | north, south, addBranch(north, south));
        }
        return (int) overflow.page[at + 2];
    }

    private boolean hasRows(int id, long north, long south) {
        return ((row(id, 0) ^ north) | (row(id, 1) ^ south)) == 0;
    }

    private int addBranch(long north, long south) {
        return addFace(1, north, south);
    }

    private int addFace(int size, long first, long second) {
        int id = records.add(size);
        long[] page = records.pageOf(id);
        page[Records.startOf(id) + CONTENT] = first;
        page[Records.startOf(id) + CONTENT + 1] = second;
        count++;
        return id;
    }

    /** A branch's north row of children for 0, and its south row for 1. */
    long row(int id, int index) {
        return records.pageOf(id)[Records.startOf(id) + CONTENT + index];
    }

    /** The id of the leaf whose words start {@code cells}. */
    int leaf(int side, long[] cells) {
        int words = wordsBySide[side];
        long hash = 0;
        long live = 0;
        for (int word = 0; word < words; word++) {
            hash = (Long.rotateLeft(hash, 29) + cells[word]) * 0x9E3779B97F4A7C15L;
            live |= cells[word];
        }
        if (live == 0) {
            return Quads.EMPTY;
        }
        // Leaves that share a hash take the next ones in turn.
        for (; ; hash++) {
            int at = overflow.find(LEAF | side, hash);
            if (overflow.page[at] == 0) {
                int id = addFace(sizeOfLeaf(side), LEAF | side, 0);
                System.arraycopy(cells, 0, records.pageOf(id), cellsOf(id), words);
                overflow.add(at, LEAF | side, hash, id);
                return id;
            }
            int id = (int) overflow.page[at + 2];
            if (Arrays.equals(cells, 0, words, records.pageOf(id), cellsOf(id), cellsOf(id) + words)) {
                return id;
            }
        }
    }

    private static int cellsOf(int leaf) {
        return Records.startOf(leaf) + Records.WORDS;
    }

    private int sizeOfLeaf(int side) {
        return 1 + Math.ceilDiv(wordsBySide[side], Records.WORDS);
    }

    void readLeaf(int side, int id, long[] cells) {
        if (id == Quads.EMPTY) {
            Arrays.fill(cells, 0, wordsBySide[side], 0);
        } else {
            System.arraycopy(records.pageOf(id), cellsOf(id), cells, 0, wordsBySide[side]);
        }
    }

    boolean isLeaf(int id) {
        return row(id, 0) < 0;
    }

    /** How many records a face takes. */
    int sizeOf(int id) {
        return isLeaf(id) ? sizeOfLeaf((int) row(id, 0)) : 1;
    }

    /** Adds a leaf again, after the tables have been rewound and before its place is handed out. */
    int copyLeaf(int id) {
        int side = (int) row(id, 0);
        readLeaf(side, id, leafWords);
        return leaf(side, leafWords);
    }

    @Override
    public int leafLevel() {
        return cubes.level();
    }

    @Override
    public int addLeaf(Leaf leaf, int x, int y) {
        overflow.makeRoom();
        cubes.pack(leaf, x, y, leafWords);
        return leaf(Side.BOTTOM, leafWords);
    }

    @Override
    public void unpackLeaf(int id, int[] rows, int x, int y) {
        readLeaf(Side.BOTTOM, id, leafWords);
        cubes.unpack(leafWords, rows, x, y);
    }

    @Override
    public int join(int nw, int ne, int sw, int se) {
        overflow.makeRoom();
        return branch(Quads.row(nw, ne), Quads.row(sw, se));
    }

    @Override
    public int child(int id, int quadrant) {
        return Quads.pick(row(id, quadrant >> 1), quadrant & 1);
    }
}
