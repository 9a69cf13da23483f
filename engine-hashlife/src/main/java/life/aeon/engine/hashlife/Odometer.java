package life.aeon.engine.hashlife;

/** The part of the whole jump, from 0 to 1, that a thread's current computation stands for. */
final class Odometer {
    double start;
    double span;
}
