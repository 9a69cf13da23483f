package life.aeon.testkit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import life.aeon.api.rule.Topology;
import life.aeon.api.rule.Topology.Cell;

/** One naive generation on a grid with edges. The cost follows the population, however large the grid. */
final class BoundedStep {
    private BoundedStep() {}

    static Pattern apply(Pattern pattern, Step step, Topology grid) {
        Map<Cell, Integer> states = new HashMap<>();
        Set<Cell> nearLive = new HashSet<>();
        pattern.forEachCell((x, y, state) -> {
            states.put(new Cell(x, y), state);
            for (int dy = -step.range(); dy <= step.range(); dy++) {
                for (int dx = -step.range(); dx <= step.range(); dx++) {
                    grid.source(x + dx, y + dy).ifPresent(nearLive::add);
                }
            }
        });
        PatternBuilder next = new PatternBuilder();
        for (Cell cell : nearLive) {
            next.set(cell.x(), cell.y(), step.next(new Around(states, grid, cell)));
        }
        return next.build();
    }

    private record Around(Map<Cell, Integer> states, Topology grid, Cell cell) implements Surroundings {
        @Override
        public int state(int dx, int dy) {
            return grid.source(cell.x() + dx, cell.y() + dy).map(states::get).orElse(0);
        }

        @Override
        public boolean isOddCell() {
            return grid.isOddCell(cell.x(), cell.y());
        }
    }
}
