package life.aeon.testkit;

import java.math.BigInteger;
import java.util.Arrays;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.api.rule.Step;
import life.aeon.api.rule.Surroundings;
import life.aeon.api.rule.Topology;

/** Advances a small pattern by asking its rule about each cell in turn. It shares no code with any engine. */
public final class NaiveStepper {
    private NaiveStepper() {}

    /** Costs the area of the pattern's bounds for each generation. Cells off a bounded grid are dropped. */
    public static Universe advance(Universe start, int generations) {
        Universe now = start.withPattern(start.rule().topology().clip(start.pattern()));
        for (int i = 0; i < generations; i++) {
            Step step = now.rule().stepFrom(now.generation());
            Topology grid = now.rule().topology();
            now = now.withPattern(
                            grid.isBounded() ? BoundedStep.apply(now.pattern(), step, grid) : step(now.pattern(), step))
                    .withGeneration(now.generation().add(BigInteger.ONE));
        }
        return now;
    }

    private static Pattern step(Pattern pattern, Step step) {
        if (pattern.isEmpty()) {
            return pattern;
        }
        int range = step.range();
        Box area = pattern.bounds().orElseThrow().grow(BigInteger.valueOf(2L * range));
        int width = area.width().intValueExact();
        int height = area.height().intValueExact();
        int[][] cells = new int[height][width];
        boolean[][] nearLive = new boolean[height][width];
        pattern.translate(area.left().negate(), area.top().negate()).forEachCell((x, y, state) -> {
            cells[(int) y][(int) x] = state;
            for (int dy = -range; dy <= range; dy++) {
                Arrays.fill(nearLive[(int) y + dy], (int) x - range, (int) x + range + 1, true);
            }
        });
        int cornerParity = area.left().add(area.top()).testBit(0) ? 1 : 0;
        PatternBuilder next = new PatternBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (nearLive[y][x]) {
                    next.set(x, y, step.next(new Around(cells, x, y, (cornerParity + x + y) % 2 == 1)));
                }
            }
        }
        return next.build().translate(area.left(), area.top());
    }

    private static final class Around implements Surroundings {
        private final int[][] cells;
        private final int x;
        private final int y;
        private final boolean odd;

        Around(int[][] cells, int x, int y, boolean odd) {
            this.cells = cells;
            this.x = x;
            this.y = y;
            this.odd = odd;
        }

        @Override
        public int state(int dx, int dy) {
            return cells[y + dy][x + dx];
        }

        @Override
        public boolean isOddCell() {
            return odd;
        }
    }
}
