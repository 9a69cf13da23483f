package life.aeon.engine.tiles;

import static life.aeon.engine.kernel.StackKernel.PLANE_WORDS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small spaceship: its phases, placed relative to the first, and how far it moves in a period. */
final class Ship {
    /** The longest side of a first phase. */
    static final int MAX_SIDE = 16;

    private static final int MAX_PERIOD = 48;

    /** Where the first phase starts, in a square of side 64. */
    private static final int CORNER = (Long.SIZE - MAX_SIDE) / 2;

    private static final long BORDER = 1L | 1L << (Long.SIZE - 1);

    final List<Shape> phases;
    final int dx;
    final int dy;

    /** A box that holds every phase as it moves steadily on from the first, which is at (0, 0). */
    final Course course;

    private Ship(List<Shape> phases, int dx, int dy) {
        this.phases = phases;
        this.dx = dx;
        this.dy = dy;
        double vx = (double) dx / phases.size();
        double vy = (double) dy / phases.size();
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
        for (int time = 0; time < phases.size(); time++) {
            Shape phase = phases.get(time);
            left = Math.min(left, phase.x - vx * time);
            top = Math.min(top, phase.y - vy * time);
            right = Math.max(right, phase.x + phase.width - vx * time);
            bottom = Math.max(bottom, phase.y + phase.height - vy * time);
        }
        course = new Course(0, 0, left, top, right, bottom, vx, vy, 0);
    }

    /** Runs a shape by itself, and returns the ship that it turns out to be, if any. */
    static @Nullable Ship of(Shape shape, Steps steps, long generation) {
        int planes = steps.planes();
        long[] source = new long[planes * PLANE_WORDS];
        long[] target = new long[source.length];
        for (int at = 0; at < shape.block.length; at++) {
            source[at / shape.height * PLANE_WORDS + CORNER + at % shape.height] = shape.block[at] << CORNER;
        }
        long[] square = new long[planes * Long.SIZE];
        List<Shape> phases = new ArrayList<>();
        for (int time = 0; time <= MAX_PERIOD; time++) {
            Shape phase = shapeIn(source, square);
            if (phase == null) {
                return null;
            }
            if (time > 0 && phase.equals(shape) && (time % 2 == 0 || !steps.alternates())) {
                return phase.x == 0 && phase.y == 0 ? null : new Ship(phases, (int) phase.x, (int) phase.y);
            }
            phases.add(phase);
            long[] result = steps.step(source, target, Long.SIZE + 2, generation + time, 1);
            target = source;
            source = result;
        }
        return null;
    }

    /** The cells, unless there are none or the next step could take them out of the strip. */
    private static @Nullable Shape shapeIn(long[] stack, long[] square) {
        long rows = 0;
        long columns = 0;
        for (int plane = 0; plane < square.length / Long.SIZE; plane++) {
            for (int y = 0; y < Long.SIZE; y++) {
                long cells = stack[plane * PLANE_WORDS + y];
                square[plane * Long.SIZE + y] = cells;
                rows |= cells == 0 ? 0 : 1L << y;
                columns |= cells;
            }
        }
        long occupied = rows | columns;
        boolean inside = ((occupied | occupied << 1 | occupied >>> 1) & BORDER) == 0;
        return rows != 0 && inside ? Shape.cut(square, Long.SIZE, -CORNER, -CORNER, rows, columns) : null;
    }
}
