package life.aeon.engine.count;

import java.util.Arrays;
import life.aeon.api.Progress;

/**
 * Runs {@link CountProgram}s on a picture whose rows are each some words long. One thread at a time may use it.
 *
 * <p>Every loop here reads and writes its arrays at one index, which is the form that the JIT turns into vector code
 * by itself. A move between words is therefore a copy.
 */
public final class CountMachine {
    private final long[][] arrays;
    private final long[] nextWords;
    private final int rowWords;

    /** Has room for {@code arrays} planes of {@code words} words. */
    public CountMachine(int arrays, int words, int rowWords) {
        this.arrays = new long[arrays][words];
        this.rowWords = rowWords;
        nextWords = new long[words];
        Arrays.fill(this.arrays[Assembler.ONE], -1);
    }

    /** Where to put a plane of the states. The plane after the last marks the odd cells of the result. */
    public long[] input(int plane) {
        return arrays[Assembler.FIRST_INPUT + plane];
    }

    /** A plane of the result, moved north and west by the step's range. It is valid until the next input. */
    public long[] output(CountProgram program, int plane) {
        return arrays[program.outputs[plane]];
    }

    /** Works on the first {@code words} words. */
    public void run(CountProgram program, int words, Progress progress) {
        long sinceCheck = 0;
        for (Instruction instruction : program.instructions) {
            int[] reads = instruction.reads;
            long[] first = arrays[reads[0]];
            long[] target = arrays[instruction.writes[0]];
            switch (instruction.kind) {
                case ADD ->
                    add(first, arrays[reads[1]], arrays[reads[2]], target, arrays[instruction.writes[1]], words);
                case CHOOSE -> choose(first, arrays[reads[1]], arrays[reads[2]], target, words);
                case SHIFT -> shift(first, instruction.dx, instruction.dy, target, words);
            }
            sinceCheck += words;
            if (sinceCheck > 1 << 20) {
                sinceCheck = 0;
                progress.checkCancelled();
            }
        }
    }

    private static void add(long[] a, long[] b, long[] c, long[] sum, long[] carry, int words) {
        for (int i = 0; i < words; i++) {
            long x = a[i];
            long y = b[i];
            long z = c[i];
            sum[i] = x ^ y ^ z;
            carry[i] = (x & y) | ((x | y) & z);
        }
    }

    private static void choose(long[] selector, long[] whenSet, long[] whenClear, long[] target, int words) {
        for (int i = 0; i < words; i++) {
            target[i] = whenClear[i] ^ (selector[i] & (whenSet[i] ^ whenClear[i]));
        }
    }

    /** What would come from beyond the end of a row or of the picture is left as rubbish, which no result reads. */
    private void shift(long[] source, int dx, int dy, long[] target, int words) {
        int distance = dy * rowWords + dx / Long.SIZE;
        int bits = dx % Long.SIZE;
        if (bits != 0 && rowWords > 1) {
            System.arraycopy(source, distance + 1, nextWords, 0, words - distance - 1);
        }
        long[] moved = source;
        if (distance != 0) {
            System.arraycopy(source, distance, target, 0, words - distance);
            moved = target;
        }
        if (bits != 0 && rowWords > 1) {
            funnel(moved, nextWords, bits, target, words);
        } else if (bits != 0) {
            slide(moved, bits, target, words);
        }
    }

    private static void slide(long[] source, int bits, long[] target, int words) {
        for (int i = 0; i < words; i++) {
            target[i] = source[i] >>> bits;
        }
    }

    private static void funnel(long[] low, long[] high, int bits, long[] target, int words) {
        int rest = Long.SIZE - bits;
        for (int i = 0; i < words; i++) {
            target[i] = low[i] >>> bits | high[i] << rest;
        }
    }
}
