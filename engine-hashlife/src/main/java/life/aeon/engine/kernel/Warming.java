package life.aeon.engine.kernel;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Offers scalar code until vector code is faster.
 *
 * <p>Until the JIT's last tier has compiled it, vector code allocates every value and is far slower than scalar code.
 * So once a job has proved long enough to gain, a background thread exercises the vector code, and swaps it in when
 * it wins a race. If the JIT never manages, it never wins.
 */
abstract class Warming<T> implements Runnable {
    private static final int ROWS_BEFORE_WARMING = 150_000;
    private static final int CALLS_A_RACE = 8;

    /** Enough calls for HotSpot to queue a method with a loop for its last tier. */
    private static final int CALLS_BEFORE_RESTING = 6000;

    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(3);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final T scalar;
    private final AtomicBoolean warming = new AtomicBoolean();
    private volatile T current;

    /** Threads may lose each other's counts, which only delays the warming. */
    private int rowsSeen;

    Warming(T scalar) {
        this.scalar = scalar;
        current = scalar;
    }

    abstract T compile(VectorWords words);

    /**
     * Does a little work with some code. Call 0 must do the least that a caller can ask, since code compiled without
     * having seen that is discarded when it does.
     */
    abstract void practise(T code, int call);

    /** The faster code, for a caller that is about to work on this many rows. */
    final T codeFor(int rows) {
        if (rowsSeen < ROWS_BEFORE_WARMING) {
            count(rows);
        }
        return current;
    }

    private void count(int rows) {
        int total = rowsSeen + rows;
        rowsSeen = total;
        if (total >= ROWS_BEFORE_WARMING && warming.compareAndSet(false, true)) {
            Thread.ofPlatform().name("aeon-kernel-warm-up").daemon().start(this);
        }
    }

    @Override
    public final void run() {
        int bits = VectorModule.preferredBits();
        if (bits == 0) {
            return;
        }
        T vector = compile(new VectorWords(bits));
        long start = System.nanoTime();
        int wins = 0;
        for (int calls = 0; System.nanoTime() - start < PATIENCE_NANOS; calls += CALLS_A_RACE * 512 / bits) {
            wins = time(vector) < time(scalar) ? wins + 1 : 0;
            if (wins == 3) {
                current = vector;
                return;
            }
            if (wins == 0 && calls > CALLS_BEFORE_RESTING) {
                LockSupport.parkNanos(REST_NANOS);
            }
        }
    }

    private long time(T code) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS_A_RACE; call++) {
            practise(code, call);
        }
        return System.nanoTime() - start;
    }
}
