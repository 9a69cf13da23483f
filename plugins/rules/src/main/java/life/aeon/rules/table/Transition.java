package life.aeon.rules.table;

import java.util.BitSet;
import java.util.List;

/** A line of a table with its repeated variables settled: the states that each cell may have, and the result. */
record Transition(BitSet centre, List<BitSet> neighbours, int result) {}
