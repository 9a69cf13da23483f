package life.aeon.engine.hashlife;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.engine.Engine;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.engine.parallel.Housekeeping;
import org.jspecify.annotations.Nullable;

/**
 * What HashLife and SkewLife have in common: a root in tables of their own, which an advance replaces only once it is
 * complete, by jumps that are numbered so that a memo can keep their results apart.
 *
 * @param <R> a root
 */
public abstract class MemoizingEngine<R> implements Engine {
    /** A run of many advances collects rather than grows beyond this size, unless its results are in demand. */
    protected static final long STEADY_RUN_BYTES = 96 << 20;

    private static final int ADVANCES_OF_A_STEADY_RUN = 32;
    private static final long QUICKLY_TIDIED_BYTES = 12 << 20;

    protected R root;

    /** The root partway through an advance. */
    protected R working;

    private final Rule rule;
    private final int mostJumps;
    private final Housekeeping housekeeping = new Housekeeping();

    /** The numbers of recent jumps by their length, negated for the single step from an odd generation. */
    private final Map<BigInteger, Integer> jumpNumbers = new HashMap<>();

    private BigInteger generation = BigInteger.ZERO;

    /** The root as a pattern, if that is known. */
    private @Nullable Pattern snapshot;

    private int advancesSinceFull;

    protected MemoizingEngine(Rule rule, R emptyRoot, int mostJumps) {
        this.rule = rule;
        this.mostJumps = mostJumps;
        root = emptyRoot;
        working = emptyRoot;
    }

    /** Adds a pattern's tree to the tables, given the place of its north-west corner. */
    protected abstract R importRoot(Branch tree, BigInteger left, BigInteger top);

    protected abstract Pattern exportRoot();

    /**
     * Advances {@link #working}.
     *
     * @param parity of the first generation; only a jump of 1 starts from an odd one, since memos assume even
     */
    protected abstract void jump(BigInteger count, int parity, int number, RisingProgress progress);

    /** Drops whatever the memo holds under a jump's number, so that the numbers can be used again. */
    protected abstract void forgetJumps();

    public static AeonException tooIntricate() {
        return new AeonException("the pattern is too intricate for the memory available; allow it more memory");
    }

    @Override
    public final void load(Pattern pattern, BigInteger newGeneration) {
        rule.checkStates(pattern);
        housekeeping.await(Progress.NONE);
        Branch tree = pattern.root() instanceof Branch branch ? branch : Branch.around(pattern.root(), 0);
        root = importRoot(tree, pattern.rootLeft(), pattern.rootTop());
        working = root;
        generation = newGeneration;
        snapshot = pattern;
    }

    @Override
    public final void advance(BigInteger generations, Progress progress) {
        checkArgument(generations.signum() >= 0, "an engine cannot go backwards");
        progress.checkCancelled();
        housekeeping.await(progress);
        advancesSinceFull++;
        working = root;
        BigInteger left = generations;
        if (left.signum() > 0 && rule.steps().size() > 1 && generation.testBit(0)) {
            numberAndJump(BigInteger.ONE, 1, progress.part(0, 0));
            left = left.subtract(BigInteger.ONE);
        }
        if (left.signum() > 0) {
            numberAndJump(left, 0, progress);
        }
        root = working;
        generation = generation.add(generations);
        snapshot = null;
    }

    private void numberAndJump(BigInteger count, int parity, Progress progress) {
        BigInteger key = parity == 0 ? count : count.negate();
        if (jumpNumbers.size() == mostJumps && !jumpNumbers.containsKey(key)) {
            forgetJumps();
            jumpNumbers.clear();
        }
        jump(count, parity, jumpNumbers.computeIfAbsent(key, _ -> jumpNumbers.size()), new RisingProgress(progress));
    }

    /** Whether many advances have gone by since the tables were last full. */
    protected final boolean isInSteadyRun() {
        return advancesSinceFull >= ADVANCES_OF_A_STEADY_RUN;
    }

    /** Deals with full tables of this size, in a way that a cancellation need not wait for. */
    protected final void makeRoom(Runnable tidying, long bytes, Progress progress) {
        Runnable chore = () -> {
            tidying.run();
            advancesSinceFull = 0;
        };
        if (bytes < QUICKLY_TIDIED_BYTES) {
            chore.run();
        } else {
            housekeeping.run(chore, progress);
        }
    }

    @Override
    public final Pattern snapshot() {
        if (snapshot == null) {
            housekeeping.await(Progress.NONE);
            snapshot = exportRoot();
        }
        return snapshot;
    }

    @Override
    public final BigInteger generation() {
        return generation;
    }

    /** How many misses have been stepped by brute force. Where those are most of them, the memo helps little. */
    public abstract long baseCases();

    @Override
    public final void close() {
        // No thread outlasts an advance for long, and the tables go with this object.
    }
}
