package life.aeon.engine.hashlife;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.function.Consumer;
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
import life.aeon.engine.parallel.Housekeeping;
import org.jspecify.annotations.Nullable;

/** A pattern in a store of its own, advanced by HashLife. */
public final class HashLifeEngine implements Engine {
    /** A run of many short advances collects rather than grows beyond this size, unless its results are in demand. */
    private static final long STEADY_RUN_BYTES = 96 << 20;

    private static final int ADVANCES_OF_A_STEADY_RUN = 32;

    /** Less work than this is over before layers could repay the look, or say too little about the pattern. */
    private static final long MISSES_BEFORE_SURVEY = 150_000;

    /** A shorter jump gains less from layers than it costs to sort them out and put them back together. */
    private static final int FEWEST_BITS_TO_LAYER = 11;

    /** Layers start a jump afresh, which no longer pays once this much of it is done. */
    private static final double LATEST_SHARE_TO_LAYER = 0.5;

    /** With this much of a jump done, a crowded memo costs less than a larger one. */
    private static final double NEARLY_DONE = 0.8;

    private static final long QUICKLY_TIDIED_BYTES = 12 << 20;

    private final Rule rule;
    private final Layering layering;
    private final Store store;
    private final Team team;
    private final Budget budget;
    private final Transfer transfer;
    private final Housekeeping housekeeping = new Housekeeping();
    private final Jumps jumps;

    private Root root = new Root(Quads.EMPTY, Transfer.LOWEST_ROOT_LEVEL);
    private BigInteger centreX = BigInteger.ZERO;
    private BigInteger centreY = BigInteger.ZERO;
    private BigInteger generation = BigInteger.ZERO;

    /** The root partway through an advance, which becomes the root only when the advance is complete. */
    private Root working = root;

    /** The root as a pattern, if that is known. */
    private @Nullable Pattern snapshot;

    private boolean hasStreams;
    private long missesAtNextSurvey;
    private int advancesSinceFull;
    private long collections;
    private boolean shortOfMemory;

    public HashLifeEngine(Universe start, EngineOptions options, Layering layering) {
        rule = start.rule();
        this.layering = Layering.suits(rule) ? layering : Layering.NEVER;
        store = new Store(LeafFormat.forRule(rule));
        team = new Team(store, options.threads());
        budget = new Budget(store, options.memoryBytes(), options.threads());
        transfer = new Transfer(
                new StoredNodes(store, team.workers().getFirst().interner, this::growForImport), rule.planes());
        jumps = new Jumps(rule, Tags.MOST_JUMPS, () -> collect(Tags.FIRST_JUMP), this::jump);
        load(start.pattern(), start.generation());
    }

    @Override
    public void load(Pattern pattern, BigInteger newGeneration) {
        rule.checkStates(pattern);
        housekeeping.await(Progress.NONE);
        if (budget.isNearlySpent()) {
            collect(Tags.COUNT);
        }
        Node tree = pattern.root() instanceof Branch ? pattern.root() : Branch.around(pattern.root(), 0);
        root = new Root(DeepStack.call(tree.level(), () -> transfer.importTree(tree)), tree.level());
        working = root;
        BigInteger half = BigInteger.ONE.shiftLeft(tree.level() - 1);
        centreX = pattern.rootLeft().add(half);
        centreY = pattern.rootTop().add(half);
        generation = newGeneration;
        snapshot = pattern;
        hasStreams = false;
        missesAtNextSurvey = team.misses() + MISSES_BEFORE_SURVEY;
    }

    /** The nodes imported so far have no root yet, so nothing may be collected. */
    private void growForImport() {
        if (!budget.grow()) {
            budget.ensureRoom();
        }
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        progress.checkCancelled();
        housekeeping.await(progress);
        advancesSinceFull++;
        working = root;
        jumps.advance(generation, generations, progress);
        root = working;
        generation = generation.add(generations);
        snapshot = null;
    }

    private void jump(BigInteger count, int parity, int number, RisingProgress progress) {
        Stride.Jump jump = new Stride.Jump(count, parity, Tags.jump(number));
        int bits = count.bitLength();
        int topLevel = working.paddedLevel(bits);
        Node.checkLevel(topLevel);
        Consumer<Worker> job =
                worker -> working = working.advance(worker, advanceFor(jump, progress.highest(), worker), bits);
        Runnable chore = () -> {
            if (!isSteady() && !isNearlyDone(progress)) {
                budget.prepareGrowth();
            }
        };
        while (!DeepStack.call(topLevel, () -> team.attempt(job, chore, progress))) {
            progress.checkCancelled();
            if (isNearlyDone(progress) && budget.crowdMemo()) {
                continue;
            }
            if (store.bytes() < QUICKLY_TIDIED_BYTES) {
                makeRoom();
            } else {
                housekeeping.run(this::makeRoom, progress);
            }
        }
    }

    /** Decided anew for each attempt, so a long jump can change its method partway. */
    private Advance advanceFor(Stride.Jump jump, double shareDone, Worker worker) {
        boolean longJump = jump.count().bitLength() >= FEWEST_BITS_TO_LAYER;
        boolean mayLayer = layering == Layering.WHEN_USEFUL && longJump && shareDone < LATEST_SHARE_TO_LAYER;
        if (mayLayer && !hasStreams && team.misses() >= missesAtNextSurvey) {
            missesAtNextSurvey = 2 * team.misses();
            hasStreams = new Survey(worker).favoursLayers();
        }
        boolean layered = layering == Layering.ALWAYS ? jump.parity() == 0 : hasStreams && longJump;
        return Advance.of(
                jump, layered ? LayeredAdvance::new : stride -> new Advance(stride, store.format.level() + 1));
    }

    private boolean isSteady() {
        return advancesSinceFull >= ADVANCES_OF_A_STEADY_RUN && store.bytes() >= STEADY_RUN_BYTES;
    }

    /** In a run of short advances, the end of one says nothing about the end of the run. */
    private boolean isNearlyDone(RisingProgress progress) {
        return advancesSinceFull < ADVANCES_OF_A_STEADY_RUN && progress.highest() > NEARLY_DONE;
    }

    private void makeRoom() {
        boolean steady = isSteady();
        advancesSinceFull = 0;
        if (steady || !budget.grow()) {
            boolean inDemand = collect(Tags.COUNT).foundMostReused();
            shortOfMemory = inDemand && !(steady && budget.growMemo());
            budget.ensureRoom();
        }
    }

    private Collector collect(int firstDroppedTag) {
        Collector collector = new Collector(store, firstDroppedTag);
        Marks marks = collector.collect(new int[] {root.id(), working.id()}, team.workers());
        root = new Root(marks.newId(root.id()), root.level());
        working = new Root(marks.newId(working.id()), working.level());
        transfer.renumber(id -> marks.has(id) ? marks.newId(id) : -1);
        collections++;
        return collector;
    }

    @Override
    public Pattern snapshot() {
        if (snapshot == null) {
            housekeeping.await(Progress.NONE);
            snapshot = export();
        }
        return snapshot;
    }

    private Pattern export() {
        BigInteger half = BigInteger.ONE.shiftLeft(root.level() - 1);
        Node tree = DeepStack.call(root.level(), () -> transfer.exportTree(root.id(), root.level()));
        return Pattern.of(tree, centreX.subtract(half), centreY.subtract(half));
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    /** How many squares have been stepped by brute force. Where those are most of the misses, the memo helps little. */
    public long baseCases() {
        return team.total(worker -> worker.baseCases);
    }

    /** How many times misses have been computed together. */
    public long batches() {
        return team.total(worker -> worker.batches);
    }

    /** Whether it has found streams that layers serve. */
    public boolean hasStreams() {
        return hasStreams;
    }

    @Override
    public EngineStats stats() {
        return new EngineStats(
                layering == Layering.ALWAYS || hasStreams ? StreamLife.ID : HashLife.ID,
                team.workers().size(),
                store.bytes(),
                store.used(Store.Table.BRANCHES) + store.used(Store.Table.LEAVES),
                team.total(worker -> worker.lookups),
                team.misses(),
                collections,
                shortOfMemory);
    }

    @Override
    public void close() {
        // Threads serve one attempt at a time, and the tables go with this object.
    }
}
