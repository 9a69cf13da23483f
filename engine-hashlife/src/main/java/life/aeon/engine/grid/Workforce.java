package life.aeon.engine.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.engine.count.CountCompiler;
import life.aeon.engine.count.CountProgram;
import life.aeon.engine.kernel.Kernel;
import life.aeon.engine.kernel.Kernels;
import life.aeon.engine.parallel.Crew;
import org.jspecify.annotations.Nullable;

/** Shares the batches of a pass among threads, each with a worker of the kind that the rule needs. */
final class Workforce implements AutoCloseable {
    private final Tiling tiling;

    /** One of these lists has an entry for each of the rule's steps, and the other is empty. */
    private final List<Kernel> kernels = new ArrayList<>();

    private final List<CountProgram> programs = new ArrayList<>();
    private final int batchSize;
    private final long bytesAWorker;
    private final @Nullable Worker[] workers;
    private final Crew crew;

    Workforce(Rule rule, Tiling tiling, EngineOptions options) {
        this.tiling = tiling;
        boolean counts = CountWorker.suits(rule);
        for (Step step : rule.steps()) {
            if (counts && step instanceof NeighbourCount count) {
                programs.add(CountCompiler.compile(count, rule));
            } else {
                kernels.add(Kernels.of(step, rule.planes()));
            }
        }
        batchSize = counts ? CountWorker.batchSize(tiling) : Kernel.LANES;
        bytesAWorker = counts ? CountWorker.bytes(tiling, programs) : 0;
        // At the longest ranges a worker is tens of megabytes, and together they may have half of the budget.
        long affordable = options.memoryBytes() / 2 / Math.max(1, bytesAWorker);
        workers = new Worker[(int) Math.max(1, Math.min(options.threads(), affordable))];
        crew = new Crew(workers.length);
    }

    long bytes() {
        return bytesAWorker * workers.length;
    }

    /** Adds to {@code dueNext} the numbers of the tiles that the pass after it must compute. */
    void run(Pass pass, BitSet dueNext) {
        List<Tile> due = pass.due();
        long size = due.size();
        int batches = Math.ceilDiv(due.size(), batchSize);
        try {
            if (batches == 1) {
                worker(0).run(pass, 0, due.size());
            } else if (batches > 1) {
                crew.run(
                        batches,
                        (thread, batch) -> worker(thread)
                                .run(pass, (int) (size * batch / batches), (int) (size * (batch + 1) / batches)));
            }
        } finally {
            for (Worker worker : workers) {
                if (worker != null) {
                    dueNext.or(worker.woken);
                    worker.woken.clear();
                }
            }
        }
    }

    private Worker worker(int thread) {
        Worker worker = workers[thread];
        if (worker == null) {
            worker = programs.isEmpty() ? new KernelWorker(tiling, kernels) : new CountWorker(tiling, programs);
            workers[thread] = worker;
        }
        return worker;
    }

    @Override
    public void close() {
        crew.close();
    }
}
