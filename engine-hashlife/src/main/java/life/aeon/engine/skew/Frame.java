package life.aeon.engine.skew;

import java.util.function.IntUnaryOperator;

/**
 * A cube that is being computed. Its eight parts go in reading order, the early four first. Each takes one quadrant of
 * each face and puts its outputs in their place, so the quadrants start as the cube's inputs and end as its outputs.
 */
final class Frame {
    static final int PARTS = 8;
    static final int FIRST_LATE_PART = PARTS / 2;
    static final int QUADRANTS = 4;

    int tag;
    int bottom;
    int west;
    int north;

    /** Four for each {@link Side}. */
    final int[] quadrants = new int[Side.COUNT * QUADRANTS];

    /** A cube that a jump ends partway through may lack its early parts or its late ones. */
    int firstPart;

    int endPart;
    int nextPart;

    /** How many cubes this frame has served, which are all the misses of its level. */
    long misses;

    static int bottomOf(int part) {
        return part & 3;
    }

    static int westOf(int part) {
        return Side.WEST * QUADRANTS + (part >> 1);
    }

    static int northOf(int part) {
        return Side.NORTH * QUADRANTS + (part >> 1 & 2) + (part & 1);
    }

    /** The early parts of any cube are whole. */
    int tagOf(int part) {
        return part < FIRST_LATE_PART ? Results.WHOLE : tag;
    }

    void finishPart(int top, int east, int south) {
        int part = nextPart++;
        quadrants[bottomOf(part)] = top;
        quadrants[westOf(part)] = east;
        quadrants[northOf(part)] = south;
    }

    void replaceIds(IntUnaryOperator newId) {
        bottom = newId.applyAsInt(bottom);
        west = newId.applyAsInt(west);
        north = newId.applyAsInt(north);
        for (int i = 0; i < quadrants.length; i++) {
            quadrants[i] = newId.applyAsInt(quadrants[i]);
        }
    }

    /**
     * How far the cube has got, from 0 to 1, if its current part has got this far. Each half of the time counts alike,
     * and within it each quadrant that has cells.
     */
    double shareDone(double shareOfPart) {
        int current = bottomOf(nextPart);
        int behind = 0;
        int ahead = 0;
        for (int quadrant = 0; quadrant < QUADRANTS; quadrant++) {
            behind += quadrant < current && quadrants[quadrant] != 0 ? 1 : 0;
            ahead += quadrant > current && quadrants[quadrant] != 0 ? 1 : 0;
        }
        int halvesDone = (nextPart - firstPart) / QUADRANTS;
        double halves = halvesDone + (behind + shareOfPart) / (behind + 1 + ahead);
        return Math.min(1, halves * QUADRANTS / (endPart - firstPart));
    }
}
