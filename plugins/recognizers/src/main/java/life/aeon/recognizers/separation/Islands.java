package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import life.aeon.api.rule.Offset;
import life.aeon.recognizers.shape.DisjointSets;
import life.aeon.recognizers.shape.Patch;

/** Numbers the islands of an orbit: its live cells, linked where they touch in one generation or in consecutive ones. */
final class Islands {
    static final int DEAD = -1;

    private final List<Patch> phases = new ArrayList<>();

    /** For each phase, the number of the live cell at each place in its bounds, in reading order. */
    private final List<int[]> cellNumbers = new ArrayList<>();

    private final int[] islandOfCell;
    private int cells;

    Islands(Orbit orbit, List<Offset> neighbours) {
        for (int phase = 0; phase < orbit.period(); phase++) {
            Patch patch = orbit.at(phase).patch();
            int[] numbers = new int[patch.shape().width() * patch.shape().height()];
            Arrays.fill(numbers, DEAD);
            patch.forEachCell((x, y, state) -> numbers[index(patch, x, y)] = cells++);
            phases.add(patch);
            cellNumbers.add(numbers);
        }
        // The last phase leads to the first, moved on by a lap.
        phases.add(orbit.at(orbit.period()).patch());
        cellNumbers.add(cellNumbers.get(0));
        DisjointSets sets = new DisjointSets(cells);
        for (int phase = 1; phase <= orbit.period(); phase++) {
            link(phase, phase, neighbours, sets);
            link(phase, phase - 1, neighbours, sets);
        }
        islandOfCell = sets.number();
    }

    private void link(int phase, int otherPhase, List<Offset> neighbours, DisjointSets sets) {
        phases.get(phase).forEachCell((x, y, state) -> {
            int cell = cellAt(phase, x, y);
            for (Offset offset : neighbours) {
                int other = cellAt(otherPhase, x + offset.dx(), y + offset.dy());
                if (other != DEAD) {
                    sets.join(cell, other);
                }
            }
        });
    }

    int count() {
        return Arrays.stream(islandOfCell).max().orElseThrow() + 1;
    }

    /** The island of a cell, or {@link #DEAD}. */
    int at(int phase, long x, long y) {
        int cell = cellAt(phase, x, y);
        return cell == DEAD ? DEAD : islandOfCell[cell];
    }

    private int cellAt(int phase, long x, long y) {
        Patch patch = phases.get(phase);
        boolean inside = x >= patch.x()
                && y >= patch.y()
                && x < patch.x() + patch.shape().width()
                && y < patch.y() + patch.shape().height();
        return inside ? cellNumbers.get(phase)[index(patch, x, y)] : DEAD;
    }

    private static int index(Patch patch, long x, long y) {
        return (int) ((y - patch.y()) * patch.shape().width() + x - patch.x());
    }
}
