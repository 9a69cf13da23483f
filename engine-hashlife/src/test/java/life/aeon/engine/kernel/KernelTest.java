package life.aeon.engine.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Signal;
import life.aeon.api.rule.Step;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KernelTest {
    private static final int ROWS = 6;

    @Property(tries = 40, seed = "1")
    void everyKindOfKernelAgreesWithTheCircuit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int planes) {
        Random random = new Random(seed);
        assertEveryKernelFollows(randomCircuit(random, planes), random);
    }

    /** Each link is computed for three rows and carried between them, which takes the most code. */
    @Example
    void theLargestCompiledCircuitFitsInAMethod() {
        Signal cell = Signal.plane(0);
        Signal chain = cell;
        Signal mixed = cell;
        for (int link = 0; Circuit.of(List.of(mixed)).gates().size() < Kernels.MOST_COMPILED_GATES - 4; link++) {
            chain = link % 2 == 0 ? chain.xor(cell.at(1, 0)) : chain.or(cell.at(-1, 0));
            mixed = mixed.xor(chain.at(0, -1));
        }
        Circuit circuit = Circuit.of(List.of(mixed));
        assertTrue(Kernels.isCompiled(circuit));
        assertEveryKernelFollows(circuit, new Random(1));
    }

    private static void assertEveryKernelFollows(Circuit circuit, Random random) {
        int planes = circuit.planes();
        List<Kernel> kernels = new ArrayList<>();
        kernels.add(new CellKernel(circuit, planes));
        kernels.add(new CompiledKernel(circuit, new ScalarWords()));
        if (VectorModule.preferredBits() > 0) {
            for (int bits = 128; bits <= 512; bits *= 2) {
                kernels.add(new CompiledKernel(circuit, new VectorWords(bits)));
            }
        }
        long[] source = random.longs((long) ROWS * planes * Kernel.LANES).toArray();
        int lanes = 1 + random.nextInt(Kernel.LANES);
        for (Kernel kernel : kernels) {
            long[] target = new long[source.length];
            kernel.step(source, target, 1, ROWS - 1, lanes);
            for (int lane = 0; lane < lanes; lane++) {
                assertStripFollows(circuit, planes, source, target, lane);
            }
        }
    }

    @Example
    void rowsOutsideTheArraysAreRefused() {
        Kernel kernel = Kernels.of(randomCircuit(new Random(1), 1), 1);
        long[] strips = new long[ROWS * Kernel.LANES];
        assertThrows(IndexOutOfBoundsException.class, () -> kernel.step(strips, strips.clone(), 1, ROWS, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> kernel.step(strips, strips.clone(), 0, 2, 1));
    }

    private static void assertStripFollows(Step step, int planes, long[] source, long[] target, int lane) {
        for (int row = 1; row < ROWS - 1; row++) {
            for (int column = 1; column < Long.SIZE - 1; column++) {
                int x = column;
                int y = row;
                int expected = step.next((dx, dy) -> state(source, planes, lane, x + dx, y + dy));
                assertEquals(expected, state(target, planes, lane, x, y));
            }
        }
    }

    private static int state(long[] strips, int planes, int lane, int x, int y) {
        int state = 0;
        for (int plane = 0; plane < planes; plane++) {
            state |= (int) (strips[(y * planes + plane) * Kernel.LANES + lane] >>> x & 1) << plane;
        }
        return state;
    }

    /** Mixes along a row, then across rows. No gate turns dead inputs live, so empty space stays empty. */
    private static Circuit randomCircuit(Random random, int planes) {
        List<Signal> signals = new ArrayList<>(List.of(Signal.FALSE));
        for (int plane = 0; plane < planes; plane++) {
            signals.addAll(List.of(
                    Signal.plane(plane),
                    Signal.plane(plane).at(-1, 0),
                    Signal.plane(plane).at(1, 0)));
        }
        addGates(random, signals);
        for (Signal signal : List.copyOf(signals)) {
            signals.add(signal.at(0, random.nextBoolean() ? 1 : -1));
        }
        addGates(random, signals);
        addGates(random, signals);
        List<Signal> outputs = new ArrayList<>();
        for (int plane = 0; plane < planes; plane++) {
            outputs.add(signals.get(plane == 0 ? signals.size() - 1 : random.nextInt(signals.size())));
        }
        return Circuit.of(outputs);
    }

    private static void addGates(Random random, List<Signal> signals) {
        for (int i = 0; i < 8; i++) {
            Signal a = signals.getLast();
            Signal b = signals.get(random.nextInt(signals.size()));
            signals.add(List.of(a.and(b), a.or(b), a.xor(b), a.and(b.not())).get(random.nextInt(4)));
        }
    }
}
