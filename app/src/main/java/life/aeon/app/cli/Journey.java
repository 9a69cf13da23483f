package life.aeon.app.cli;

import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import life.aeon.api.Progress;
import life.aeon.api.engine.Engine;

/** A run from one generation to a later one, made in legs that together fill one progress bar. */
record Journey(BigInteger start, BigInteger target, Progress progress) {
    /** The first generation after {@code now} that is a multiple of {@code step} past the start, or else the target. */
    BigInteger nextMultiple(BigInteger step, BigInteger now) {
        return now.add(step).subtract(now.subtract(start).mod(step)).min(target);
    }

    /** Makes one leg. It is cancelled with the whole journey, or alone once {@code overdue} holds. */
    void advance(Engine engine, BigInteger stop, BooleanSupplier overdue) {
        Progress share = progress.part(fraction(engine.generation()), fraction(stop));
        engine.advance(stop.subtract(engine.generation()), new Progress() {
            @Override
            public boolean isCancelled() {
                return share.isCancelled() || overdue.getAsBoolean();
            }

            @Override
            public void report(double fraction) {
                share.report(fraction);
            }
        });
        progress.checkCancelled();
    }

    private double fraction(BigInteger generation) {
        BigInteger length = target.subtract(start);
        int excessBits = Math.max(length.bitLength() - Long.SIZE, 0);
        return generation.subtract(start).shiftRight(excessBits).doubleValue()
                / length.shiftRight(excessBits).doubleValue();
    }
}
