package life.aeon.engine.hashlife;

import java.util.Arrays;

/** The full step of layered quads in which nothing happens but steady motion: a shift, with no descent through time. */
final class Coasting {
    /** From this level up, a full step moves a ship by whole nodes four levels down. */
    static final int LOWEST_LEVEL = Layers.BASE_LEVEL + 3;

    /** The velocity given to both layers of a quad that does not coast. */
    static final int NO_VELOCITY = -1;

    private static final Velocity[] VELOCITIES = Velocity.values();
    private static final Traffic TRAFFIC = new Traffic();

    /** A quad is 16 of those nodes across, and its result 8. */
    private static final int RESULT_SIDE = 8;

    private static final int RESULT_NODES = RESULT_SIDE * RESULT_SIDE;

    private Coasting() {}

    /** For each layer of each quad, the ordinal of the velocity at which it coasts clear of the other layer. */
    static int[] velocities(Worker worker, int level, Batch layers) {
        int count = layers.count / 2;
        int[] excluded = worker.resolve(TRAFFIC, level, worker.copyOf(layers));
        int[] velocities = worker.batch(layers.count).values;
        boolean anyPaired = false;
        for (int i = 0; i < count; i++) {
            boolean steady = excluded[i] != Velocity.ALL && excluded[count + i] != Velocity.ALL;
            boolean single = layers.isEmpty(i) || layers.isEmpty(count + i);
            anyPaired |= steady && !single;
            velocities[i] = steady && single ? firstOf(~excluded[i]) : NO_VELOCITY;
            velocities[count + i] = steady && single ? firstOf(~excluded[count + i]) : NO_VELOCITY;
        }
        if (anyPaired && level <= Lanes.MAX_LEVEL) {
            for (Lanes direction : Lanes.values()) {
                findPassing(worker, level, layers, direction, excluded, velocities);
            }
        }
        return velocities;
    }

    private static int firstOf(int velocitySet) {
        return Integer.numberOfTrailingZeros(velocitySet);
    }

    /** Fills in the velocities of the layers that both move along one direction, on lines that stay apart. */
    private static void findPassing(
            Worker worker, int level, Batch layers, Lanes direction, int[] excluded, int[] velocities) {
        int along = 0;
        for (Velocity velocity : VELOCITIES) {
            along |= direction.carries(velocity) ? velocity.bit() : 0;
        }
        int count = layers.count / 2;
        Batch asked = worker.copyOf(layers);
        boolean any = false;
        for (int i = 0; i < count; i++) {
            if (velocities[i] == NO_VELOCITY && (along & ~excluded[i]) != 0 && (along & ~excluded[count + i]) != 0) {
                any = true;
            } else {
                asked.setQuad(i, 0, 0);
                asked.setQuad(count + i, 0, 0);
            }
        }
        if (!any) {
            return;
        }
        int[] lines = worker.resolve(direction, level, asked);
        for (int i = 0; i < count; i++) {
            if (!asked.isEmpty(i) && direction.areApart(worker.store.leaves, lines[i], lines[count + i])) {
                velocities[i] = firstOf(along & ~excluded[i]);
                velocities[count + i] = firstOf(along & ~excluded[count + i]);
            }
        }
    }

    /** The result of each quad that has a velocity, and 0 for the others. */
    static int[] shift(Worker worker, Batch quads, int[] velocities) {
        Batch joined = worker.scratch.reset(RESULT_NODES * quads.count);
        int[] nodes = joined.values;
        int moving = 0;
        for (int i = 0; i < quads.count; i++) {
            if (velocities[i] != NO_VELOCITY && !quads.isEmpty(i)) {
                listNodes(worker.store.branches, quads, i, VELOCITIES[velocities[i]], nodes, RESULT_NODES * moving++);
            }
        }
        for (int groups = RESULT_NODES / 4; groups > 0 && moving > 0; groups /= 4) {
            Quads.oneOfFour(nodes, groups * moving, joined.reset(groups * moving).quads);
            nodes = worker.interner.branches(joined);
        }
        int[] results = worker.batch(quads.count).values;
        for (int i = 0, next = 0; i < quads.count; i++) {
            results[i] = velocities[i] != NO_VELOCITY && !quads.isEmpty(i) ? nodes[next++] : Quads.EMPTY;
        }
        return results;
    }

    /** Lists the nodes that end up in the result, in the order in which fours of them are joined. */
    private static void listNodes(long[] branches, Batch quads, int index, Velocity velocity, int[] nodes, int to) {
        Arrays.fill(nodes, to, to + RESULT_NODES, Quads.EMPTY);
        int left = velocity.dx - RESULT_SIDE / 2;
        int top = velocity.dy - RESULT_SIDE / 2;
        placeRow(branches, quads.north(index), left, top, RESULT_SIDE, nodes, to);
        placeRow(branches, quads.south(index), left, top + RESULT_SIDE, RESULT_SIDE, nodes, to);
    }

    /** Places two nodes, each {@code side} of the listed ones across, at (x, y) from the result's corner. */
    private static void placeRow(long[] branches, long row, int x, int y, int side, int[] nodes, int to) {
        if (row == 0 || y + side <= 0 || y >= RESULT_SIDE) {
            return;
        }
        for (int column = 0; column < 2; column++, x += side) {
            int id = Quads.pick(row, column);
            if (id == Quads.EMPTY || x + side <= 0 || x >= RESULT_SIDE) {
                continue;
            }
            if (side == 1) {
                nodes[to + spreadBits(x) + 2 * spreadBits(y)] = id;
            } else {
                placeRow(branches, branches[id], x, y, side / 2, nodes, to);
                placeRow(branches, branches[id + 1], x, y + side / 2, side / 2, nodes, to);
            }
        }
    }

    private static int spreadBits(int bits) {
        return (bits & 1) | ((bits & 2) << 1) | ((bits & 4) << 2);
    }
}
