package life.aeon.app.document;

import java.math.BigInteger;
import java.util.random.RandomGenerator;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;

/** Random cells. */
public final class Soups {
    /** Random cells share no nodes, so this many leaves, 16,384 cells square, take tens of megabytes. */
    private static final BigInteger MAX_LEAVES = BigInteger.ONE.shiftLeft(18);

    private static final int DENSITY_BITS = 10;

    private Soups() {}

    /** Each cell of the box has the state, with the given chance. */
    public static Pattern fill(Box box, int percent, int state, RandomGenerator random) {
        BigInteger columns = leavesFor(box.width());
        BigInteger rows = leavesFor(box.height());
        if (columns.multiply(rows).compareTo(MAX_LEAVES) > 0) {
            throw new AeonException("a random fill covers at most 16,384 by 16,384 cells, or the same area");
        }
        int chance = (percent << DENSITY_BITS) / 100;
        PatternBuilder builder = new PatternBuilder();
        int[] planes = new int[Leaf.MAX_PLANES * Leaf.SIDE];
        for (int row = 0; row < rows.intValue(); row++) {
            for (int column = 0; column < columns.intValue(); column++) {
                for (int y = 0; y < Leaf.SIDE; y++) {
                    int bits = randomBits(chance, random);
                    for (int rest = state; rest != 0; rest &= rest - 1) {
                        planes[Integer.numberOfTrailingZeros(rest) * Leaf.SIDE + y] = bits;
                    }
                }
                builder.leaf(column, row, Leaf.of(planes));
            }
        }
        return builder.build().translate(box.left(), box.top()).crop(box);
    }

    private static BigInteger leavesFor(BigInteger cells) {
        return cells.add(BigInteger.valueOf(Leaf.SIDE - 1)).shiftRight(Leaf.LEVEL);
    }

    /** Each binary digit of the chance, from the last, halves the odds of a bit being clear, or of its being set. */
    private static int randomBits(int chance, RandomGenerator random) {
        if (chance == 1 << DENSITY_BITS) {
            return -1;
        }
        int bits = 0;
        for (int digit = Integer.numberOfTrailingZeros(chance); digit < DENSITY_BITS; digit++) {
            bits = (chance >> digit & 1) == 0 ? bits & random.nextInt() : bits | random.nextInt();
        }
        return bits;
    }
}
