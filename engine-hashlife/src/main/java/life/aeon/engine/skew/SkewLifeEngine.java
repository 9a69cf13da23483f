package life.aeon.engine.skew;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.hashlife.Jumps;
import life.aeon.engine.hashlife.Quads;
import life.aeon.engine.hashlife.RisingProgress;
import life.aeon.engine.hashlife.Transfer;
import life.aeon.engine.parallel.Housekeeping;
import org.jspecify.annotations.Nullable;

/** A pattern in tables of its own, advanced by SkewLife. */
public final class SkewLifeEngine implements Engine {
    /** About half a millisecond of work, which adds far fewer entries than the overflow keeps room for. */
    private static final int CUBES_BETWEEN_POLLS = 1 << 11;

    /** A run of many advances collects rather than grows beyond this size, unless its results are in demand. */
    private static final long STEADY_RUN_BYTES = 96 << 20;

    private static final int ADVANCES_OF_A_STEADY_RUN = 32;

    /** Room to work in, however little the budget. */
    private static final long FEWEST_FREE_BYTES = 1 << 20;

    private static final long QUICKLY_TIDIED_BYTES = 12 << 20;

    private final Rule rule;
    private final Tables tables;
    private final Descent descent;
    private final Sweep sweep;
    private final Transfer transfer;
    private final Jumps jumps;
    private final Housekeeping housekeeping = new Housekeeping();

    private Region root = new Region(Quads.EMPTY, Transfer.LOWEST_ROOT_LEVEL, BigInteger.ZERO, BigInteger.ZERO);
    private BigInteger generation = BigInteger.ZERO;

    /** The root partway through an advance, which becomes the root only when the advance is complete. */
    private Region working = root;

    /** The root as a pattern, if that is known. */
    private @Nullable Pattern snapshot;

    /** For the tables alone. */
    private long budgetBytes;

    private long steadyBytes = STEADY_RUN_BYTES;

    /** What the last collection left, and room beside it. Up to here the tables may grow even beyond the budget. */
    private long neededBytes = Pages.BYTES + FEWEST_FREE_BYTES;

    private int advancesSinceCollection;
    private long usedBytes;
    private long collections;
    private boolean shortOfMemory;

    public SkewLifeEngine(Universe start, EngineOptions options) {
        rule = start.rule();
        Cubes cubes = Cubes.forRule(rule);
        tables = Tables.create(cubes, options.threads());
        descent = new Descent(tables.faces(), tables.results(), cubes);
        sweep = new Sweep(tables);
        transfer = new Transfer(tables.faces(), rule.planes());
        jumps = new Jumps(rule, Results.TAGS - Results.FIRST_JUMP, this::forgetJumps, this::jump);
        budgetBytes = (long) (Math.min(options.memoryBytes(), Records.MOST_BYTES) / (1 + Sweep.SHARE_OF_TABLES));
        load(start.pattern(), start.generation());
    }

    @Override
    public void load(Pattern pattern, BigInteger newGeneration) {
        rule.checkStates(pattern);
        housekeeping.await(Progress.NONE);
        descent.abandon();
        if (isFull()) {
            collect(Results.TAGS);
        }
        Node tree = pattern.root() instanceof Branch ? pattern.root() : Branch.around(pattern.root(), 0);
        int id = DeepStack.call(tree.level(), () -> transfer.importTree(tree));
        root = new Region(id, tree.level(), pattern.rootLeft(), pattern.rootTop());
        working = root;
        generation = newGeneration;
        snapshot = pattern;
        usedBytes = tables.bytes();
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        progress.checkCancelled();
        housekeeping.await(progress);
        advancesSinceCollection++;
        working = root;
        jumps.advance(generation, generations, progress);
        root = working;
        generation = generation.add(generations);
        snapshot = null;
    }

    private void jump(BigInteger count, int parity, int number, RisingProgress progress) {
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
            if (isFull()) {
                makeRoom(progress);
            }
        }
        working = working.after(count, descent.top()).trimmed(tables.faces());
        descent.abandon();
        if (isFull()) {
            makeRoom(progress);
        }
    }

    private void forgetJumps() {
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

    private static AeonException tooIntricate() {
        return new AeonException("the pattern is too intricate for the memory available; allow it more memory");
    }

    private boolean isSteady() {
        return advancesSinceCollection >= ADVANCES_OF_A_STEADY_RUN && steadyBytes < budgetBytes;
    }

    private boolean isFull() {
        usedBytes = tables.bytes();
        return usedBytes > Math.max(neededBytes, isSteady() ? steadyBytes : budgetBytes);
    }

    private void makeRoom(Progress progress) {
        if (usedBytes < QUICKLY_TIDIED_BYTES) {
            collect(Results.TAGS);
        } else {
            housekeeping.run(() -> collect(Results.TAGS), progress);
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

        shortOfMemory = sweep.foundMostReused() && !isSteady();
        if (sweep.foundMostReused() && isSteady()) {
            steadyBytes *= 2;
        }
        usedBytes = tables.bytes();
        neededBytes = usedBytes + tables.recordBytes() / 4 + FEWEST_FREE_BYTES;
        advancesSinceCollection = 0;
        collections++;
    }

    @Override
    public Pattern snapshot() {
        if (snapshot == null) {
            housekeeping.await(Progress.NONE);
            Node tree = DeepStack.call(root.level(), () -> transfer.exportTree(root.id(), root.level()));
            snapshot = Pattern.of(tree, root.left(), root.top());
        }
        return snapshot;
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    /** How many cubes have been stepped by brute force. */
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

    @Override
    public void close() {
        // It holds no threads, and the tables go with this object.
    }
}
