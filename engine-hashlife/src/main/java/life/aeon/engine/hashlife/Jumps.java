package life.aeon.engine.hashlife;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import life.aeon.api.Progress;
import life.aeon.api.rule.Rule;

/** Turns advances into jumps, and numbers the recent lengths so that a memo can keep their results apart. */
public final class Jumps {
    /** Makes one jump. */
    public interface Jumper {
        /** The parity is that of the first generation. Only a jump of 1 starts from an odd one: memos assume even. */
        void jump(BigInteger count, int parity, int number, RisingProgress progress);
    }

    private final boolean alternates;
    private final int mostNumbers;
    private final Runnable forgetResults;
    private final Jumper jumper;

    /** By length, negated for the single step from an odd generation. */
    private final Map<BigInteger, Integer> numbers = new HashMap<>();

    /** {@code forgetResults} drops whatever the memo holds under a number, so that the numbers can be used again. */
    public Jumps(Rule rule, int mostNumbers, Runnable forgetResults, Jumper jumper) {
        alternates = rule.steps().size() > 1;
        this.mostNumbers = mostNumbers;
        this.forgetResults = forgetResults;
        this.jumper = jumper;
    }

    public void advance(BigInteger from, BigInteger generations, Progress progress) {
        BigInteger left = generations;
        if (left.signum() > 0 && alternates && from.testBit(0)) {
            jump(BigInteger.ONE, 1, progress.part(0, 0));
            left = left.subtract(BigInteger.ONE);
        }
        if (left.signum() > 0) {
            jump(left, 0, progress);
        }
    }

    private void jump(BigInteger count, int parity, Progress progress) {
        BigInteger key = parity == 0 ? count : count.negate();
        if (numbers.size() == mostNumbers && !numbers.containsKey(key)) {
            forgetResults.run();
            numbers.clear();
        }
        int number = numbers.computeIfAbsent(key, _ -> numbers.size());
        jumper.jump(count, parity, number, new RisingProgress(progress));
    }
}
