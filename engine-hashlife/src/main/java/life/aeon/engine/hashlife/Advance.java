package life.aeon.engine.hashlife;

import java.util.function.Function;

/** Gosper's recursion: the middle half of a quad, some generations on, as a node. */
class Advance implements Question {
    final Stride stride;
    final int baseLevel;

    /** The same kind of advance for {@link Stride#FULL} and {@link Stride#NONE}. */
    private Advance full = this;

    private Advance none = this;

    Advance(Stride stride, int baseLevel) {
        this.stride = stride;
        this.baseLevel = baseLevel;
    }

    /** Makes the advance for a jump, along with the two that it calls on. */
    static Advance of(Stride jump, Function<Stride, Advance> kind) {
        Advance advance = kind.apply(jump);
        advance.full = kind.apply(Stride.FULL);
        advance.none = kind.apply(Stride.NONE);
        return advance;
    }

    @Override
    public int tag(int level) {
        if (stride instanceof Stride.Jump jump) {
            return jump.isZero(level) ? Tags.CENTRE : jump.tag();
        }
        return Tags.fullStep(level - baseLevel);
    }

    @Override
    public boolean takesTime() {
        return !(stride instanceof Stride.Jump jump && jump.tag() == Tags.SORTING);
    }

    /** The id of the middle half of a branch, advanced. */
    int advanceBranch(Worker worker, int level, int id) {
        Batch quad = worker.batch(1);
        quad.setQuadOf(0, worker.store.branches, id);
        return advance(worker, level, quad)[0];
    }

    /** Advances each quad of the batch, and returns an array that starts with the ids of the results. */
    final int[] advance(Worker worker, int level, Batch quads) {
        if (level > baseLevel && stride.isZero(level)) {
            Quads.centres(worker.store.branches, quads.quads, quads.count, quads.quads);
            return worker.interner.branches(quads);
        }
        return lookUp(worker, level, quads);
    }

    int[] lookUp(Worker worker, int level, Batch quads) {
        return worker.resolve(this, level, quads);
    }

    @Override
    public int[] compute(Worker worker, int level, Batch quads) {
        if (level > baseLevel) {
            return descend(worker, level, quads);
        }
        worker.baseCases += quads.count;
        long[] middles =
                worker.leafStepper.advance(worker.store.leaves, quads, stride.generations(level), stride.parity());
        return worker.interner.leaves(middles, worker.batch(quads.count));
    }

    /** Advances nine sub-squares through the first half of the time, and four made of their results through the rest. */
    final int[] descend(Worker worker, int level, Batch quads) {
        int count = quads.count;
        boolean movesFirst = stride.firstHalf(level) instanceof Stride.Full;
        Odometer odometer = worker.odometer;
        double start = odometer.start;
        double span = odometer.span;
        double firstSpan = !movesFirst ? 0 : stride.isZero(level - 1) ? span : span / 2;

        odometer.span = firstSpan;
        Batch four = (movesFirst ? full : none).fourHalfway(worker, level - 1, quads);
        odometer.start = start + firstSpan;
        odometer.span = span - firstSpan;
        return worker.join(advance(worker, level - 1, four), count);
    }

    /** For each quad, the four quads that its nine sub-squares make once this has advanced them. */
    Batch fourHalfway(Worker worker, int sublevel, Batch quads) {
        return stride instanceof Stride.Full
                ? Corners.fourHalfway(worker, this, sublevel, quads)
                : fourOfNine(worker, sublevel, quads);
    }

    final Batch fourOfNine(Worker worker, int sublevel, Batch quads) {
        int[] halfway = advance(worker, sublevel, worker.nineSubsquares(quads));
        Batch four = worker.batch(4 * quads.count);
        Quads.fourOfNine(halfway, quads.count, four.quads);
        return four;
    }
}
