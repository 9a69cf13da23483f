package life.aeon.engine.grid;

import java.util.Arrays;
import java.util.List;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Step;
import life.aeon.engine.count.CountMachine;
import life.aeon.engine.count.CountProgram;

/** Computes counting steps, on the windows of a batch stacked into one tall picture. */
final class CountWorker extends Worker implements Window {
    /** Long enough for vector loops to pay, and short enough for a program's planes to stay in the nearest caches. */
    private static final int BATCH_WORDS = 1200;

    private static final long ODD_COLUMNS = 0xAAAAAAAAAAAAAAAAL;

    private final List<CountProgram> programs;
    private final CountMachine machine;

    /** The planes that this object shows as a {@link Window}, and where in them it begins. */
    private final long[][] shown;

    private int start;

    CountWorker(Tiling tiling, List<CountProgram> programs) {
        super(tiling);
        this.programs = programs;
        machine = new CountMachine(arrays(programs), batchSize(tiling) * windowWords(tiling), tiling.rowWords);
        shown = new long[tiling.planes][];
    }

    static boolean suits(Rule rule) {
        for (Step step : rule.steps()) {
            if (!(step instanceof NeighbourCount) || step.range() != rule.range()) {
                return false;
            }
        }
        return true;
    }

    static int batchSize(Tiling tiling) {
        return Math.max(1, BATCH_WORDS / windowWords(tiling));
    }

    static long bytes(Tiling tiling, List<CountProgram> programs) {
        return (long) Long.BYTES * arrays(programs) * batchSize(tiling) * windowWords(tiling);
    }

    private static int windowWords(Tiling tiling) {
        return (tiling.height + 2 * tiling.margin) * tiling.rowWords;
    }

    private static int arrays(List<CountProgram> programs) {
        return Math.max(programs.getFirst().arrays(), programs.getLast().arrays());
    }

    @Override
    void compute(Job[] batch, Pass pass) {
        for (int plane = 0; plane < shown.length; plane++) {
            shown[plane] = machine.input(plane);
        }
        start = 0;
        for (Job job : batch) {
            for (long[] plane : shown) {
                Arrays.fill(plane, start, start + words(job), 0);
            }
            gather(job, pass, this);
            if (tiling.triangular) {
                markOddCells(job);
            }
            start += words(job);
        }
        CountProgram program = programs.get(pass.oddGeneration() ? programs.size() - 1 : 0);
        machine.run(program, start, pass.progress());
        for (int plane = 0; plane < shown.length; plane++) {
            shown[plane] = machine.output(program, plane);
        }
        start = 0;
        for (Job job : batch) {
            store(job, pass, this, 0, 0);
            start += words(job);
        }
    }

    private int words(Job job) {
        return (job.rows + 2 * tiling.margin) * tiling.rowWords;
    }

    private void markOddCells(Job job) {
        Place place = job.tile.place;
        long odd = tiling.topology.isOddCell(place.x(), place.y() + job.firstRow) ? ~ODD_COLUMNS : ODD_COLUMNS;
        for (int row = 0; row < job.rows; row++, odd = ~odd) {
            Arrays.fill(machine.input(tiling.planes), index(0, row), index(0, row + 1), odd);
        }
    }

    @Override
    public long[] words(int plane) {
        return shown[plane];
    }

    @Override
    public int index(int plane, int row) {
        return start + row * tiling.rowWords;
    }

    @Override
    public int rowStride() {
        return tiling.rowWords;
    }
}
