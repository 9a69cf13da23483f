package life.aeon.recognizers.separation;

import com.google.common.math.LongMath;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;

/** A periodic object at a place and phase. Times count from the moment at which it was seen, in either direction. */
public final class PlacedObject {
    final Orbit orbit;

    /** The phase at time 0. */
    final int phase;

    /** Where phase 0 of that lap was. */
    private final long x;

    private final long y;

    private PlacedObject(Orbit orbit, int phase, long x, long y) {
        this.orbit = orbit;
        this.phase = phase;
        this.x = x;
        this.y = y;
    }

    /** The object that has this pose at this time. */
    static PlacedObject of(Orbit orbit, Pose pose, long time) {
        int phase = Math.floorMod(pose.form().phase - time, orbit.period());
        Pose unplaced = orbit.at(phase + time);
        return new PlacedObject(orbit, phase, pose.x() - unplaced.x(), pose.y() - unplaced.y());
    }

    /** One of the parts of this object's orbit, as it lies within this object. */
    PlacedObject place(PlacedObject part) {
        return of(part.orbit, part.pose(phase).translate(x, y), 0);
    }

    /** The same object, with times counted from a later or earlier moment. */
    public PlacedObject seenAt(long time) {
        return of(orbit, pose(time), 0);
    }

    Pose pose(long time) {
        return orbit.at(phase + time).translate(x, y);
    }

    public Patch cells() {
        return cellsAt(0);
    }

    public Patch cellsAt(long time) {
        return pose(time).patch();
    }

    public Motion motion() {
        return orbit.motion();
    }

    public boolean moves() {
        return orbit.dx() != 0 || orbit.dy() != 0;
    }

    /** A rectangle that holds every cell from one time to another. */
    public Rect sweep(long from, long to) {
        return envelopeAt(from).union(envelopeAt(to));
    }

    private Rect envelopeAt(long time) {
        long laps = Math.floorDiv(phase + time, orbit.period());
        return orbit.envelope().translate(x + laps * orbit.dx(), y + laps * orbit.dy());
    }

    public boolean keepsPaceWith(PlacedObject other) {
        return orbit.dx() * other.orbit.period() == other.orbit.dx() * orbit.period()
                && orbit.dy() * other.orbit.period() == other.orbit.dy() * orbit.period();
    }

    /** The generations after which both are in the same phases again. */
    long commonPeriod(PlacedObject other) {
        return orbit.period() / LongMath.gcd(orbit.period(), other.orbit.period()) * other.orbit.period();
    }
}
