package life.aeon.engine.hashlife;

import java.math.BigInteger;
import java.util.function.Consumer;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;

/** A pattern in a store of its own, advanced by HashLife. */
public final class HashLifeEngine extends MemoizingEngine<Root> {
    /** Less work than this is over before layers could repay the look, or say too little about the pattern. */
    private static final long MISSES_BEFORE_SURVEY = 150_000;

    /** A shorter jump gains less from layers than it costs to sort them out and put them back together. */
    private static final int FEWEST_BITS_TO_LAYER = 11;

    /** Layers start a jump afresh, which no longer pays once this much of it is done. */
    private static final double LATEST_SHARE_TO_LAYER = 0.5;

    /** With this much of a jump done, a crowded memo costs less than a larger one. */
    private static final double NEARLY_DONE = 0.8;

    private final Layering layering;
    private final Store store;
    private final Team team;
    private final Budget budget;
    private final Transfer transfer;

    private BigInteger centreX = BigInteger.ZERO;
    private BigInteger centreY = BigInteger.ZERO;

    private boolean hasStreams;
    private long missesAtNextSurvey;
    private long collections;
    private boolean shortOfMemory;

    public HashLifeEngine(Universe start, EngineOptions options, Layering layering) {
        super(start.rule(), new Root(Quads.EMPTY, Transfer.LOWEST_ROOT_LEVEL), Tags.MOST_JUMPS);
        Rule rule = start.rule();
        this.layering = Layering.suits(rule) ? layering : Layering.NEVER;
        store = new Store(LeafFormat.forRule(rule));
        team = new Team(store, options.threads());
        budget = new Budget(store, options.memoryBytes(), options.threads());
        transfer = new Transfer(
                new StoredNodes(store, team.workers().getFirst().interner, this::growForImport), rule.planes());
        load(start.pattern(), start.generation());
    }

    @Override
    protected Root importRoot(Branch tree, BigInteger left, BigInteger top) {
        if (budget.isNearlySpent()) {
            collect(Tags.COUNT);
        }
        int id = DeepStack.call(tree.level(), () -> transfer.importTree(tree));
        BigInteger half = BigInteger.ONE.shiftLeft(tree.level() - 1);
        centreX = left.add(half);
        centreY = top.add(half);
        hasStreams = false;
        missesAtNextSurvey = team.misses() + MISSES_BEFORE_SURVEY;
        return new Root(id, tree.level());
    }

    /** The nodes imported so far have no root yet, so nothing may be collected. */
    private void growForImport() {
        if (!budget.grow()) {
            budget.ensureRoom();
        }
    }

    @Override
    protected void forgetJumps() {
        collect(Tags.FIRST_JUMP);
    }

    @Override
    protected void jump(BigInteger count, int parity, int number, RisingProgress progress) {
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
            makeRoom(this::growOrCollect, store.bytes(), progress);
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
        return isInSteadyRun() && store.bytes() >= STEADY_RUN_BYTES;
    }

    /** In a run of short advances, the end of one says nothing about the end of the run. */
    private boolean isNearlyDone(RisingProgress progress) {
        return !isInSteadyRun() && progress.highest() > NEARLY_DONE;
    }

    private void growOrCollect() {
        boolean steady = isSteady();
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
    protected Pattern exportRoot() {
        BigInteger half = BigInteger.ONE.shiftLeft(root.level() - 1);
        Node tree = DeepStack.call(root.level(), () -> transfer.exportTree(root.id(), root.level()));
        return Pattern.of(tree, centreX.subtract(half), centreY.subtract(half));
    }

    @Override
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
}
