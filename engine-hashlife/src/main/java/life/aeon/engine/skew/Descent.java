package life.aeon.engine.skew;

import static life.aeon.engine.skew.Frame.QUADRANTS;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import life.aeon.engine.hashlife.Quads;

/**
 * The recursion through one jump, with a stack of its own, so that it can stop anywhere for a collection and go on.
 *
 * <p>Of a jump of N generations, a cube of level k lasts N mod 2^k: four whole cubes of the level below if that bit of
 * N is set, and then the rest. So any N needs one descent.
 */
final class Descent {
    private final Faces faces;
    private final Results results;
    private final Cubes cubes;
    private final int baseLevel;
    private final long[][] leafWords = new long[Side.COUNT][];

    /** By level. The one above the top cube has that cube as its only part. */
    private Frame[] frames = {};

    private int topLevel;

    /** The innermost frame. Unless a jump is under way, it is beyond the one above the top cube. */
    private int level = Integer.MAX_VALUE;

    private BigInteger jump = BigInteger.ONE;
    private int parity;

    long misses;
    long baseCases;

    Descent(Faces faces, Results results, Cubes cubes) {
        this.faces = faces;
        this.results = results;
        this.cubes = cubes;
        baseLevel = cubes.level();
        Arrays.setAll(leafWords, side -> new long[cubes.words(side)]);
    }

    /** Starts on a cube with nothing to its west and north. */
    void start(int bottom, int cubeLevel, BigInteger generations, int firstParity, int tag) {
        if (frames.length < cubeLevel + 2) {
            Frame[] more = Arrays.copyOf(frames, 2 * cubeLevel + 2);
            Arrays.setAll(more, i -> i < frames.length ? frames[i] : new Frame());
            frames = more;
        }
        jump = generations;
        parity = firstParity;
        topLevel = cubeLevel;
        level = cubeLevel + 1;
        Frame outer = frames[level];
        Arrays.fill(outer.quadrants, Quads.EMPTY);
        outer.bottom = outer.west = outer.north = Quads.EMPTY;
        outer.tag = tag;
        outer.quadrants[0] = bottom;
        outer.firstPart = Frame.FIRST_LATE_PART;
        outer.nextPart = outer.firstPart;
        outer.endPart = outer.firstPart + 1;
    }

    /** Whether a jump that was broken off is this one, so that {@link #work} can go on with it. */
    boolean isUnderWay(int bottom, int cubeLevel, int tag) {
        return level <= topLevel
                && topLevel == cubeLevel
                && frames[topLevel].bottom == bottom
                && frames[topLevel].tag == tag;
    }

    long[] missesByLevel() {
        return Arrays.stream(frames).mapToLong(frame -> frame.misses).toArray();
    }

    /** The top of the cube, once {@link #work} has finished it. */
    int top() {
        return frames[topLevel + 1].quadrants[0];
    }

    void abandon() {
        level = Integer.MAX_VALUE;
    }

    /**
     * Opens or closes up to this many cubes, each of which adds at most four entries to the overflow. True if the jump
     * is finished. After an OutOfMemoryError it can be called again.
     */
    boolean work(int cubeCount) {
        for (int left = cubeCount; left > 0; left--) {
            Frame frame = frames[level];
            if (!takeKnownParts(frame)) {
                beginPart(frame);
            } else if (level > topLevel) {
                return true;
            } else {
                close(frame);
            }
        }
        return false;
    }

    /** False if it has come to a part that must be computed. */
    private boolean takeKnownParts(Frame frame) {
        int[] quadrants = frame.quadrants;
        for (int part = frame.nextPart; part < frame.endPart; part++) {
            int bottom = quadrants[Frame.bottomOf(part)];
            int west = quadrants[Frame.westOf(part)];
            int north = quadrants[Frame.northOf(part)];
            if ((bottom | west | north) == Quads.EMPTY) {
                frame.nextPart++;
            } else if (results.find(frame.tagOf(part), bottom, west, north)) {
                frame.finishPart(results.top, results.east, results.south);
            } else {
                return false;
            }
        }
        return true;
    }

    private void beginPart(Frame outer) {
        int part = outer.nextPart;
        Frame frame = frames[level - 1];
        frame.tag = outer.tagOf(part);
        frame.bottom = outer.quadrants[Frame.bottomOf(part)];
        frame.west = outer.quadrants[Frame.westOf(part)];
        frame.north = outer.quadrants[Frame.northOf(part)];
        frame.misses++;
        misses++;
        if (level - 1 == baseLevel) {
            stepByBruteForce(frame);
        } else {
            open(frame);
        }
    }

    private void open(Frame frame) {
        level--;
        split(frame.bottom, frame.quadrants, Side.BOTTOM);
        split(frame.west, frame.quadrants, Side.WEST);
        split(frame.north, frame.quadrants, Side.NORTH);
        boolean whole = frame.tag == Results.WHOLE;
        frame.firstPart = whole || jump.testBit(level - 1) ? 0 : Frame.FIRST_LATE_PART;
        frame.endPart = whole || jump.getLowestSetBit() < level - 1 ? Frame.PARTS : Frame.FIRST_LATE_PART;
        frame.nextPart = frame.firstPart;
    }

    private void split(int face, int[] quadrants, int side) {
        long early = faces.row(face, 0);
        long late = faces.row(face, 1);
        quadrants[side * QUADRANTS] = Quads.west(early);
        quadrants[side * QUADRANTS + 1] = Quads.east(early);
        quadrants[side * QUADRANTS + 2] = Quads.west(late);
        quadrants[side * QUADRANTS + 3] = Quads.east(late);
    }

    private void close(Frame frame) {
        int top = join(frame.quadrants, Side.BOTTOM);
        int east = join(frame.quadrants, Side.WEST);
        int south = join(frame.quadrants, Side.NORTH);
        deliver(frame, level, top, east, south);
        level++;
    }

    private int join(int[] quadrants, int side) {
        int at = side * QUADRANTS;
        return faces.branch(
                Quads.row(quadrants[at], quadrants[at + 1]), Quads.row(quadrants[at + 2], quadrants[at + 3]));
    }

    private void stepByBruteForce(Frame frame) {
        long[] bottom = leafWords[Side.BOTTOM];
        long[] west = leafWords[Side.WEST];
        long[] north = leafWords[Side.NORTH];
        faces.readLeaf(Side.BOTTOM, frame.bottom, bottom);
        faces.readLeaf(Side.WEST, frame.west, west);
        faces.readLeaf(Side.NORTH, frame.north, north);
        int side = 1 << baseLevel;
        cubes.advance(bottom, west, north, frame.tag == Results.WHOLE ? side : jump.intValue() & (side - 1), parity);
        baseCases++;
        deliver(
                frame,
                baseLevel,
                faces.leaf(Side.BOTTOM, bottom),
                faces.leaf(Side.WEST, west),
                faces.leaf(Side.NORTH, north));
    }

    private void deliver(Frame frame, int frameLevel, int top, int east, int south) {
        long outputs = Results.notesOfHeight(frameLevel - baseLevel) | Quads.row(top, east);
        results.add(frame.tag, frame.bottom, frame.west, frame.north, outputs, south);
        frames[frameLevel + 1].finishPart(top, east, south);
    }

    /** An estimate, from 0 to 1. */
    double shareDone() {
        double share = 0;
        for (int at = level; at <= topLevel; at++) {
            share = frames[at].shareDone(share);
        }
        return share;
    }

    /** Replaces every id that the unfinished cubes hold. */
    void replaceIds(IntUnaryOperator newId) {
        for (int at = level; at <= topLevel + 1; at++) {
            frames[at].replaceIds(newId);
        }
    }
}
