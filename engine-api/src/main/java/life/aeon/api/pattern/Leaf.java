package life.aeon.api.pattern;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.Arrays;

/** A square of 32 by 32 cells, held as bit planes: bit x of row y of plane p is bit p of that cell's state. */
public final class Leaf extends Node {
    public static final int LEVEL = 5;
    public static final int SIDE = 1 << LEVEL;
    public static final int MAX_PLANES = 8;
    public static final Leaf EMPTY = new Leaf(new int[0]);

    /** The last plane is never blank, so equal cells mean equal arrays. */
    private final int[] rows;

    private final int population;

    private Leaf(int[] rows) {
        super(LEVEL, rows.length / SIDE, hash(rows));
        this.rows = rows;
        int count = 0;
        for (int y = 0; y < SIDE; y++) {
            count += Integer.bitCount(liveRow(y));
        }
        population = count;
    }

    /** The leaf whose row y of plane p is {@code rows[p * SIDE + y]}. The array is copied. */
    public static Leaf of(int[] rows) {
        checkArgument(rows.length % SIDE == 0 && rows.length <= MAX_PLANES * SIDE, "a leaf has up to 8 whole planes");
        int used = rows.length;
        while (used > 0 && rows[used - 1] == 0) {
            used--;
        }
        return used == 0 ? EMPTY : new Leaf(Arrays.copyOf(rows, (used + SIDE - 1) & -SIDE));
    }

    private static long hash(int[] rows) {
        long hash = LEVEL;
        for (int i = 0; i < rows.length; i += 2) {
            hash = mix(hash, (long) rows[i] << 32 | Integer.toUnsignedLong(rows[i + 1]));
        }
        return mix(hash, 0);
    }

    /** One row of one plane; 0 for a plane beyond {@link #planes}. */
    public int row(int plane, int y) {
        int index = plane * SIDE + y;
        return index < rows.length ? rows[index] : 0;
    }

    /** Bit x is set where the state of the cell (x, y) is not 0. */
    public int liveRow(int y) {
        int live = 0;
        for (int index = y; index < rows.length; index += SIDE) {
            live |= rows[index];
        }
        return live;
    }

    public int state(int x, int y) {
        int state = 0;
        for (int plane = 0; plane < planes(); plane++) {
            state |= (rows[plane * SIDE + y] >>> x & 1) << plane;
        }
        return state;
    }

    @Override
    public BigInteger population() {
        return BigInteger.valueOf(population);
    }

    @Override
    public long saturatedPopulation() {
        return population;
    }

    @Override
    boolean hasSameContent(Node sameLevel) {
        return Arrays.equals(rows, ((Leaf) sameLevel).rows);
    }
}
