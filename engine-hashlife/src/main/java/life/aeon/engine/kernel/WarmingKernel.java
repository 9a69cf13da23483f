package life.aeon.engine.kernel;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import life.aeon.api.rule.Circuit;

/**
 * Runs scalar code until vector code is faster.
 *
 * <p>Until the JIT's last tier has compiled it, vector code allocates every value and is far slower than scalar code.
 * So once a job has proved long enough to gain, a background thread exercises the vector code, and swaps it in when
 * it wins a race. If the JIT never manages, it never wins.
 */
final class WarmingKernel implements Kernel {
    private static final int ROWS_BEFORE_WARMING = 150_000;
    private static final int PRACTICE_ROWS = 24;
    private static final int CALLS_A_RACE = 8;

    /** Enough calls for HotSpot to queue a method with a loop for its last tier. */
    private static final int CALLS_BEFORE_RESTING = 1024;

    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(3);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final Circuit circuit;
    private final Kernel scalar;
    private final AtomicBoolean warming = new AtomicBoolean();
    private volatile Kernel current;

    /** Threads may lose each other's counts, which only delays the warming. */
    private int rowsStepped;

    WarmingKernel(Circuit circuit) {
        this.circuit = circuit;
        scalar = new CompiledKernel(circuit, new ScalarWords());
        current = scalar;
    }

    @Override
    public void step(long[] source, long[] target, int firstRow, int endRow, int lanes) {
        if (rowsStepped < ROWS_BEFORE_WARMING) {
            count((endRow - firstRow) * lanes);
        }
        current.step(source, target, firstRow, endRow, lanes);
    }

    private void count(int rows) {
        int total = rowsStepped + rows;
        rowsStepped = total;
        if (total >= ROWS_BEFORE_WARMING && warming.compareAndSet(false, true)) {
            Thread thread = new Thread(this::warm, "aeon-kernel-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void warm() {
        int bits = VectorModule.preferredBits();
        if (bits == 0) {
            return;
        }
        Kernel vector = new CompiledKernel(circuit, new VectorWords(bits));
        long[] source = new long[(PRACTICE_ROWS + 2) * circuit.planes() * LANES];
        long[] target = source.clone();
        long start = System.nanoTime();
        int wins = 0;
        for (int calls = 0; System.nanoTime() - start < PATIENCE_NANOS; calls += CALLS_A_RACE * LANES * 64 / bits) {
            wins = time(vector, source, target) < time(scalar, source, target) ? wins + 1 : 0;
            if (wins == 3) {
                current = vector;
                return;
            }
            if (wins == 0 && calls > CALLS_BEFORE_RESTING) {
                LockSupport.parkNanos(REST_NANOS);
            }
        }
    }

    /** Strips of one row are among them, since code compiled without having seen one is discarded when it does. */
    private static long time(Kernel kernel, long[] source, long[] target) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_RACE; call++) {
            kernel.step(source, target, 1, call == 0 ? 2 : PRACTICE_ROWS + 1 - call % 4, LANES);
        }
        return System.nanoTime() - start;
    }
}
