package life.aeon.recognizers.separation;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import life.aeon.api.Progress;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.RectIndex;

/**
 * Decides whether periodic objects ever disturb one another. Straight-line motion shows when two could be within reach,
 * and in just those generations their cells are stepped together and apart.
 */
final class Meetings {
    private static final long NONE = -1;

    private final List<PlacedObject> objects;
    private final Forms forms;
    private final Progress progress;

    /** A rectangle in steady motion that always holds some cells, with their range around them. */
    private record Flight(Rect start, double speedX, double speedY) {}

    /** The objects that share a velocity. */
    private record Convoy(List<PlacedObject> members, List<Flight> flights, Flight whole) {}

    Meetings(List<PlacedObject> objects, Forms forms, Progress progress) {
        this.objects = objects;
        this.forms = forms;
        this.progress = progress;
    }

    OptionalLong any() {
        List<Convoy> convoys = convoys();
        long time = NONE;
        for (int i = 0; i < convoys.size() && time == NONE; i++) {
            time = within(convoys.get(i));
            for (int j = 0; j < i && time == NONE; j++) {
                time = between(convoys.get(i), convoys.get(j));
            }
        }
        return time == NONE ? OptionalLong.empty() : OptionalLong.of(time);
    }

    private List<Convoy> convoys() {
        Map<List<Long>, List<PlacedObject>> byVelocity = new LinkedHashMap<>();
        for (PlacedObject object : objects) {
            Orbit orbit = object.orbit;
            long common = LongMath.gcd(orbit.period(), LongMath.gcd(Math.abs(orbit.dx()), Math.abs(orbit.dy())));
            List<Long> velocity = List.of(orbit.dx() / common, orbit.dy() / common, orbit.period() / common);
            byVelocity.computeIfAbsent(velocity, _ -> new ArrayList<>()).add(object);
        }
        List<Convoy> convoys = new ArrayList<>();
        for (List<PlacedObject> members : byVelocity.values()) {
            List<Flight> flights = members.stream().map(this::flight).toList();
            Rect all = flights.stream().map(Flight::start).reduce(Rect::union).orElseThrow();
            convoys.add(new Convoy(members, flights, new Flight(all, flights.get(0).speedX, flights.get(0).speedY)));
        }
        return convoys;
    }

    /** An envelope moves a lap at a time, so it strays from steady motion by less than one lap's displacement. */
    private Flight flight(PlacedObject object) {
        Orbit orbit = object.orbit;
        long lap = Math.max(Math.abs(orbit.dx()), Math.abs(orbit.dy()));
        return new Flight(
                object.sweep(0, 0).grow(lap + forms.rule.range()),
                (double) orbit.dx() / orbit.period(),
                (double) orbit.dy() / orbit.period());
    }

    private long within(Convoy convoy) {
        RectIndex<PlacedObject> index = new RectIndex<>();
        List<PlacedObject> near = new ArrayList<>();
        for (int i = 0; i < convoy.members.size(); i++) {
            PlacedObject object = convoy.members.get(i);
            Rect area = convoy.flights.get(i).start;
            near.clear();
            index.forEachOverlapping(area, near::add);
            index.add(area, object);
            for (PlacedObject other : near) {
                long time = firstDisturbance(object, other, 0, object.commonPeriod(other) - 1);
                if (time != NONE) {
                    return time;
                }
            }
        }
        return NONE;
    }

    private long between(Convoy first, Convoy second) {
        for (int i = 0; i < first.members.size(); i++) {
            progress.checkCancelled();
            Flight flight = first.flights.get(i);
            if (entry(flight, second.whole) > exit(flight, second.whole)) {
                continue;
            }
            for (int j = 0; j < second.members.size(); j++) {
                Flight other = second.flights.get(j);
                double from = entry(flight, other);
                double to = exit(flight, other);
                long time = from > to
                        ? NONE
                        : firstDisturbance(first.members.get(i), second.members.get(j), (long) from, (long) to + 1);
                if (time != NONE) {
                    return time;
                }
            }
        }
        return NONE;
    }

    /** When the rectangles begin to overlap, from time 0 on. They do only if that is no later than their exit. */
    private static double entry(Flight a, Flight b) {
        return Math.max(0, Math.max(entryAlongX(a, b, 1), entryAlongY(a, b, 1)));
    }

    /** The exit is the entry with time reversed. */
    private static double exit(Flight a, Flight b) {
        return -Math.max(entryAlongX(a, b, -1), entryAlongY(a, b, -1));
    }

    private static double entryAlongX(Flight a, Flight b, int direction) {
        return entry(
                b.start.left() - a.start.right(), b.start.right() - a.start.left(), direction * (a.speedX - b.speedX));
    }

    private static double entryAlongY(Flight a, Flight b, int direction) {
        return entry(
                b.start.top() - a.start.bottom(), b.start.bottom() - a.start.top(), direction * (a.speedY - b.speedY));
    }

    /** When a point that leaves 0 at this speed enters an interval. */
    private static double entry(long low, long high, double speed) {
        if (speed == 0) {
            return low <= 0 && high >= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (speed > 0 ? low : high) / speed;
    }

    private long firstDisturbance(PlacedObject first, PlacedObject second, long from, long to) {
        for (long time = from; time <= to; time++) {
            progress.checkCancelled();
            if (first.cellsAt(time).isNear(second.cellsAt(time), forms.reach()) && isDisturbed(first, time)) {
                return time;
            }
        }
        return NONE;
    }

    /** Three objects can cause a birth that no two do, or prevent one, so everything linked by reach takes part. */
    private boolean isDisturbed(PlacedObject object, long time) {
        List<PlacedObject> cluster = new ArrayList<>(List.of(object));
        for (int next = 0; next < cluster.size(); next++) {
            Patch cells = cluster.get(next).cellsAt(time);
            for (PlacedObject other : objects) {
                if (cells.isNear(other.cellsAt(time), forms.reach()) && !cluster.contains(other)) {
                    cluster.add(other);
                }
            }
        }
        return forms.interaction(
                        cluster.stream().map(member -> member.pose(time)).toList())
                != null;
    }
}
