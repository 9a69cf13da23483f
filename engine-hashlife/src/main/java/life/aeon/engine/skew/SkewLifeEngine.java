package life.aeon.engine.skew;

import java.math.BigInteger;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.MemoizingEngine;
import life.aeon.engine.hashlife.Quads;
import life.aeon.engine.hashlife.RisingProgress;
import life.aeon.engine.hashlife.Transfer;

/** A pattern in tables of its own, advanced by SkewLife. */
public final class SkewLifeEngine extends MemoizingEngine<Region> {
    /** About half a millisecond of work, which adds far fewer entries than the overflow keeps room for. */
    private static final int CUBES_BETWEEN_POLLS = 1 << 11;

    /** Room to work in, however little the budget. */
    private static final long FEWEST_FREE_BYTES = 1 << 20;

    private final Tables tables;
    private final Descent descent;
    private final Sweep sweep;
    private final Transfer transfer;

    /** For the tables alone. */
    private long budgetBytes;

    private long steadyBytes = STEADY_RUN_BYTES;

    /** What the last collection left, and room beside it. Up to here the tables may grow even beyond the budget. */
    private long neededBytes = Pages.BYTES + FEWEST_FREE_BYTES;

    private long usedBytes;
    private long collections;
    private boolean shortOfMemory;

    public SkewLifeEngine(Universe start, EngineOptions options) {
        super(start.rule(), Region.EMPTY, Results.TAGS - Results.FIRST_JUMP);
        Rule rule = start.rule();
        Cubes cubes = Cubes.forRule(rule);
        tables = Tables.create(cubes, options.threads());
        descent = new Descent(tables.faces(), tables.results(), cubes);
        sweep = new Sweep(tables);
        transfer = new Transfer(tables.faces(), rule.planes());
        budgetBytes = (long) (Math.min(options.memoryBytes(), Records.MOST_BYTES) / (1 + Sweep.SHARE_OF_TABLES));
        load(start.pattern(), start.generation());
    }

    @Override
    protected Region importRoot(Branch tree, BigInteger left, BigInteger top) {
        descent.abandon();
        if (isFull()) {
            collect(Results.TAGS);
        }
        int id = DeepStack.call(tree.level(), () -> transfer.importTree(tree));
        usedBytes = tables.bytes();
        return new Region(id, tree.level(), left, top);
    }

    @Override
    protected Pattern exportRoot() {
        Node tree = DeepStack.call(root.level(), () -> transfer.exportTree(root.id(), root.level()));
        return Pattern.of(tree, root.left(), root.top());
    }

    @Override
    protected void jump(BigInteger count, int parity, int number, RisingProgress progress) {
        int level = working.paddedLevel(count);
        Node.checkLevel(level);
        working = working.padded(tables.faces(), level);
        int tag = Results.FIRST_JUMP + number;
        if (!descent.isUnderWay(working.id(), level, tag)) {
            descent.start(working.id(), level, count, parity, tag);
        }
        while (!work()) {
            progress.report(descent.shareDone());
            progress.checkCancelled();
            collectIfFull(progress);
        }
        working = working.after(count, descent.top()).trimmed(tables.faces());
        descent.abandon();
        collectIfFull(progress);
    }

    @Override
    protected void forgetJumps() {
        descent.abandon();
        collect(Results.FIRST_JUMP);
    }

    private boolean work() {
        try {
            tables.overflow().makeRoom();
            return descent.work(CUBES_BETWEEN_POLLS);
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            if (tables.bytes() <= neededBytes) {
                throw tooIntricate();
            }
            budgetBytes = Math.min(budgetBytes, tables.bytes() / 4 * 3);
            return false;
        }
    }

    private boolean isSteady() {
        return isInSteadyRun() && steadyBytes < budgetBytes;
    }

    private boolean isFull() {
        usedBytes = tables.bytes();
        return usedBytes > Math.max(neededBytes, isSteady() ? steadyBytes : budgetBytes);
    }

    private void collectIfFull(Progress progress) {
        if (isFull()) {
            makeRoom(() -> collect(Results.TAGS), usedBytes, progress);
        }
    }

    private void collect(int firstDroppedTag) {
        sweep.begin();
        sweep.keep(root.id());
        sweep.keep(working.id());
        descent.replaceIds(sweep::keep);
        sweep.collect(firstDroppedTag);
        root = root.withId(sweep.newId(root.id()));
        working = working.withId(sweep.newId(working.id()));
        descent.replaceIds(sweep::newId);
        transfer.renumber(id -> sweep.newId(id) == Quads.EMPTY ? -1 : sweep.newId(id));
        tables.records().releaseUnusedPages();

        shortOfMemory = sweep.foundMostReused() && !isSteady();
        if (sweep.foundMostReused() && isSteady()) {
            steadyBytes *= 2;
        }
        usedBytes = tables.bytes();
        neededBytes = usedBytes + tables.recordBytes() / 4 + FEWEST_FREE_BYTES;
        collections++;
    }

    @Override
    public long baseCases() {
        return descent.baseCases;
    }

    /** For the thread that advances. */
    public long[] missesByLevel() {
        return descent.missesByLevel();
    }

    @Override
    public EngineStats stats() {
        long misses = descent.misses;
        long lookups = Frame.PARTS * (misses - descent.baseCases);
        return new EngineStats(
                SkewLife.ID, 1, usedBytes, tables.faces().count, lookups, misses, collections, shortOfMemory);
    }
}
