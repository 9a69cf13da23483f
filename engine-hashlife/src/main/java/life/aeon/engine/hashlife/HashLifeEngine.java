package life.aeon.engine.hashlife;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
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

/** A pattern in a store of its own, advanced by HashLife. */
final class HashLifeEngine implements Engine {
    /** A run of many short advances collects rather than grows beyond this size, unless its results are in demand. */
    private static final long STEADY_RUN_BYTES = 96 << 20;

    private static final int ADVANCES_OF_A_STEADY_RUN = 32;

    private final Rule rule;
    private final Store store;
    private final Team team;
    private final Budget budget;
    private final Transfer transfer;
    private final Map<BigInteger, Stride.Jump> jumps = new HashMap<>();

    private Root root = new Root(Quads.EMPTY, Transfer.LOWEST_ROOT_LEVEL);
    private BigInteger centreX = BigInteger.ZERO;
    private BigInteger centreY = BigInteger.ZERO;
    private BigInteger generation = BigInteger.ZERO;

    /** The root partway through an advance that is taken in two jumps. */
    private Root working = root;

    private int advancesSinceFull;
    private long collections;
    private boolean shortOfMemory;

    HashLifeEngine(Universe start, EngineOptions options) {
        rule = start.rule();
        store = new Store(LeafFormat.forRule(rule));
        team = new Team(store, options.threads());
        budget = new Budget(store, options.memoryBytes(), options.threads());
        transfer = new Transfer(store, team.workers().get(0).interner, rule.planes(), this::growForImport);
        load(start.pattern(), start.generation());
    }

    @Override
    public void load(Pattern pattern, BigInteger newGeneration) {
        rule.checkStates(pattern);
        if (budget.isExceeded()) {
            collect(Tags.COUNT);
        }
        Node tree = pattern.root() instanceof Branch ? pattern.root() : Branch.around(pattern.root(), 0);
        root = new Root(DeepStack.call(tree.level(), () -> transfer.importTree(tree)), tree.level());
        working = root;
        BigInteger half = BigInteger.ONE.shiftLeft(tree.level() - 1);
        centreX = pattern.rootLeft().add(half);
        centreY = pattern.rootTop().add(half);
        generation = newGeneration;
    }

    private void growForImport() {
        if (!budget.grow()) {
            budget.ensureRoom();
        }
    }

    @Override
    public void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "time runs forwards");
        progress.checkCancelled();
        advancesSinceFull++;
        working = root;
        BigInteger left = generations;
        if (left.signum() > 0 && rule.steps().size() > 1 && generation.testBit(0)) {
            jump(BigInteger.ONE, 1, progress.part(0, 0));
            left = left.subtract(BigInteger.ONE);
        }
        if (left.signum() > 0) {
            jump(left, 0, progress);
        }
        root = working;
        generation = generation.add(generations);
    }

    private void jump(BigInteger generations, int parity, Progress progress) {
        int topLevel = Math.max(working.level() + 2, generations.bitLength() + 3);
        Node.checkLevel(topLevel);
        Advance advance = Advance.of(
                jumpOf(generations, parity),
                stride -> Boolean.getBoolean("layered") && parity == 0
                        ? new LayeredAdvance(stride)
                        : new Advance(stride, store.format.level() + 1));
        Progress rising = new RisingProgress(progress);
        while (!DeepStack.call(
                topLevel,
                () -> team.attempt(
                        worker -> working = working.advance(worker, advance, generations.bitLength()), rising))) {
            progress.checkCancelled();
            makeRoom();
        }
    }

    private Stride.Jump jumpOf(BigInteger generations, int parity) {
        BigInteger key = parity == 0 ? generations : generations.negate();
        if (!jumps.containsKey(key)) {
            if (jumps.size() == Tags.MOST_JUMPS) {
                collect(Tags.FIRST_JUMP);
                jumps.clear();
            }
            jumps.put(key, new Stride.Jump(generations, parity, Tags.jump(jumps.size())));
        }
        return Objects.requireNonNull(jumps.get(key));
    }

    private void makeRoom() {
        boolean steady = advancesSinceFull >= ADVANCES_OF_A_STEADY_RUN && store.bytes() >= STEADY_RUN_BYTES;
        advancesSinceFull = 0;
        if (steady || !budget.grow()) {
            shortOfMemory = collect(Tags.COUNT).foundMostReused() && !steady;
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
        BigInteger half = BigInteger.ONE.shiftLeft(root.level() - 1);
        Node tree = DeepStack.call(root.level(), () -> transfer.exportTree(root));
        return Pattern.of(tree, centreX.subtract(half), centreY.subtract(half));
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    @Override
    public EngineStats stats() {
        long lookups = 0;
        long misses = 0;
        for (Worker worker : team.workers()) {
            lookups += worker.lookups;
            misses += worker.misses;
        }
        long nodes = store.used(Store.Table.BRANCHES) + store.used(Store.Table.LEAVES);
        return new EngineStats(
                "hashlife", team.workers().size(), store.bytes(), nodes, lookups, misses, collections, shortOfMemory);
    }

    @Override
    public void close() {
        // Threads serve one attempt at a time, and the tables go with this object.
    }
}
