package life.aeon.api.rule;

/**
 * How one cell's next state follows from the cells around it. A rule describes this once, in whichever form suits
 * it, and engines derive their kernels from the description. Every step leaves empty space empty.
 */
public sealed interface Step permits Circuit, DecisionTree, NeighbourCount {
    /** How many cells away, along either axis, a cell can affect another in one generation. */
    int range();

    /** The definition of the step, for one cell. Slow, and the truth against which kernels are tested. */
    int next(Surroundings cells);
}
