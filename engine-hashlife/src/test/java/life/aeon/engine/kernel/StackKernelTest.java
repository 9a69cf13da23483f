package life.aeon.engine.kernel;

import static life.aeon.engine.kernel.RowMover.INTERIOR;
import static life.aeon.engine.kernel.RowMover.WIDTH;
import static life.aeon.engine.kernel.StackKernel.PLANE_WORDS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import life.aeon.api.Aeon;
import life.aeon.api.rule.Circuit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StackKernelTest {
    private static final int ROWS = 21;

    private static List<Words> everyKindOfWord() {
        List<Words> kinds = new ArrayList<>(List.of(new ScalarWords()));
        for (int bits = 128; bits <= 512 && VectorModule.preferredBits() > 0; bits *= 2) {
            kinds.add(new VectorWords(bits));
        }
        return kinds;
    }

    /** Life is compiled with its axes swapped; a Wolfram rule must not be. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "W110", "B2/S34H", "345/2/4"})
    void everyWidthFollowsTheCircuit(String name) {
        Circuit circuit = (Circuit) Aeon.load().rule(name).steps().getFirst();
        long[] start =
                new Random(1).longs((long) circuit.planes() * PLANE_WORDS).toArray();
        for (Words words : everyKindOfWord()) {
            long[] second = start.clone();
            long[] first = new long[start.length];
            StackCompiler.compile(circuit, words).step(second, first, ROWS, 2);
            assertFollows(circuit, start, first);
            assertFollows(circuit, first, second);
        }
    }

    private static void assertFollows(Circuit circuit, long[] before, long[] after) {
        for (int cell = 0; cell < (ROWS - 2) * (Long.SIZE - 2); cell++) {
            int x = 1 + cell % (Long.SIZE - 2);
            int y = 1 + cell / (Long.SIZE - 2);
            assertEquals(circuit.next((dx, dy) -> state(before, x + dx, y + dy)), state(after, x, y));
        }
    }

    private static int state(long[] stack, int x, int y) {
        int state = 0;
        for (int plane = 0; plane * PLANE_WORDS < stack.length; plane++) {
            state |= (int) (stack[plane * PLANE_WORDS + y] >>> x & 1) << plane;
        }
        return state;
    }

    @Test
    void everyWidthMovesRowsAndReportsWhatChanged() {
        Random random = new Random(2);
        long[] west = random.longs(48).map(row -> row & INTERIOR).toArray();
        long[] centre = random.longs(48).map(row -> row & INTERIOR).toArray();
        long[] east = random.longs(48).map(row -> row & INTERIOR).toArray();
        for (Words words : everyKindOfWord()) {
            RowMover mover = RowMoverCompiler.compile(words);
            long[] stack = new long[48];
            mover.gather(west, centre, east, 3, 30, stack, 5);
            for (int row = 3; row < 30; row++) {
                assertEquals(west[row] >>> WIDTH | centre[row] | east[row] << WIDTH, stack[row + 2]);
            }
            long[] tile = centre.clone();
            tile[4] ^= 1L << 6;
            tile[27] ^= 1L << 57;
            assertEquals(1L | 1L << 23, mover.scatter(stack, 6, tile, 4, 28));
            assertEquals(1L << 6 | 1L << 57, stack[6]);
            assertArrayEquals(centre, tile);
        }
    }
}
