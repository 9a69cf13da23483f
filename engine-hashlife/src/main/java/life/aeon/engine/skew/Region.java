package life.aeon.engine.skew;

import java.math.BigInteger;
import life.aeon.engine.hashlife.Quads;
import life.aeon.engine.hashlife.Transfer;

/** A bottom face that holds the whole pattern, and the place of its north-west corner. */
record Region(int id, int level, BigInteger left, BigInteger top) {
    static final Region EMPTY = new Region(Quads.EMPTY, Transfer.LOWEST_ROOT_LEVEL, BigInteger.ZERO, BigInteger.ZERO);

    Region withId(int newId) {
        return new Region(newId, level, left, top);
    }

    /** In the moving frame, cells spread east and south at up to two a generation. This leaves them room to. */
    int paddedLevel(BigInteger generations) {
        return Math.max(level + 1, generations.bitLength() + 2);
    }

    Region padded(Faces faces, int newLevel) {
        int padded = id;
        for (int at = level; at < newLevel; at++) {
            padded = faces.join(padded, Quads.EMPTY, Quads.EMPTY, Quads.EMPTY);
        }
        return new Region(padded, newLevel, left, top);
    }

    /** The region whose face is the top of this one's cube. */
    Region after(BigInteger generations, int topFace) {
        return new Region(topFace, level, left.subtract(generations), top.subtract(generations));
    }

    /** Drops empty borders, down to the smallest branch that can be exported. */
    Region trimmed(Faces faces) {
        Region region = this;
        while (region.level > Transfer.LOWEST_ROOT_LEVEL) {
            int columns = 0;
            int rows = 0;
            for (int cell = 0; cell < 16; cell++) {
                if (region.grandchild(faces, cell % 4, cell / 4) != Quads.EMPTY) {
                    columns |= 1 << (cell % 4);
                    rows |= 1 << (cell / 4);
                }
            }
            int x = Integer.numberOfTrailingZeros(columns | 0b100);
            int y = Integer.numberOfTrailingZeros(rows | 0b100);
            if ((columns >> x | rows >> y) > 0b11) {
                break;
            }
            region = region.quarter(faces, x, y);
        }
        return region;
    }

    private int grandchild(Faces faces, int x, int y) {
        return faces.child(faces.child(id, (y & 2) + (x >> 1)), 2 * (y & 1) + (x & 1));
    }

    /** The square of half the side whose first quadrant is the grandchild at (x, y). */
    private Region quarter(Faces faces, int x, int y) {
        return new Region(
                faces.join(
                        grandchild(faces, x, y),
                        grandchild(faces, x + 1, y),
                        grandchild(faces, x, y + 1),
                        grandchild(faces, x + 1, y + 1)),
                level - 1,
                left.add(BigInteger.valueOf(x).shiftLeft(level - 2)),
                top.add(BigInteger.valueOf(y).shiftLeft(level - 2)));
    }
}
