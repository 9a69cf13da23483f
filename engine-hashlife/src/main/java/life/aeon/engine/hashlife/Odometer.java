package life.aeon.engine.hashlife;

/**
 * The part of the whole jump, from 0 to 1, that a thread's current computation stands for. The jump as a whole has got
 * as far as the thread that is furthest behind. Other threads read it without a fence, since it is only an estimate.
 */
final class Odometer {
    double start;
    double span;

    /** For a thread with nothing to do, which holds nothing back. */
    void park() {
        start = Double.POSITIVE_INFINITY;
        span = 0;
    }
}
