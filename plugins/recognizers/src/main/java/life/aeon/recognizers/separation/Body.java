package life.aeon.recognizers.separation;

import java.util.ArrayList;
import java.util.List;
import life.aeon.recognizers.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Cells that evolve alone during a {@link Rehearsal}, from the time at which they last met anything. */
final class Body {
    /** To count as an object, cells must be left alone for their period, and for at least this long. */
    private static final int PROBATION = 4;

    static final int NEVER = Integer.MAX_VALUE;

    final int born;

    /** The bounds of the cells at time 0 from which it came. */
    final Rect ancestry;

    /** Shared by bodies that are already known not to disturb one another; otherwise null. */
    final @Nullable Object family;

    /** The periodic object that it is or becomes, extended back to time 0. */
    @Nullable
    PlacedObject cycle;

    /** When it has completed a lap of its cycle. */
    int provenAt = NEVER;

    /** The last time up to which it was left alone. */
    int ended = NEVER;

    /** Its place in the cluster being tested, or -1. */
    int slot = -1;

    /** Its poses from birth, until the cycle is known. */
    private final List<Pose> track = new ArrayList<>(0);

    Body(Pose pose, int born, Rect ancestry) {
        this.born = born;
        this.ancestry = ancestry;
        family = null;
        track.add(pose);
    }

    Body(PlacedObject object, @Nullable Object family) {
        this.family = family;
        born = 0;
        ancestry = object.cells().bounds();
        cycle = object;
        provenAt = Math.max(PROBATION, object.orbit.period());
    }

    /** Whether its cycle describes it from this time on. */
    boolean isPeriodicAt(int time) {
        return cycle != null && time - born >= track.size() - 1;
    }

    /** When it began to follow its cycle, at the latest. */
    int periodicSince() {
        return born + Math.max(0, track.size() - 1);
    }

    Pose pose(int time, Forms forms) {
        while (cycle == null && time - born >= track.size()) {
            extend(forms);
        }
        return cycle != null && isPeriodicAt(time) ? cycle.pose(time) : track.get(time - born);
    }

    /** The cycle counts only once this body has gone round it, so that what the memo knew before changes nothing. */
    private void extend(Forms forms) {
        Pose pose = forms.next(track.getLast());
        int age = track.size();
        track.add(pose);
        Orbit orbit = pose.form().orbit;
        if (orbit != null
                && age >= orbit.period()
                && track.get(age - orbit.period()).form() == pose.form()) {
            cycle = PlacedObject.of(orbit, pose, (long) born + age);
            provenAt = Math.max(PROBATION, born + age);
        }
    }
}
