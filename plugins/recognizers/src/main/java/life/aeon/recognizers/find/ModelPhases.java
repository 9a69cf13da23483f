package life.aeon.recognizers.find;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import life.aeon.api.Progress;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.find.Model.Phase;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Runs;

/** Works out the phases of a periodic pattern, or of the mechanism of a gun or puffer without its output. */
final class ModelPhases {
    private static final int MAX_GENERATIONS = 2048;

    /** The run is given up when the cells spread this far beyond their first size. */
    private static final int MAX_SPREAD = 96;

    /** A spaceship this far outside a gun's first bounds has left for good. */
    private static final int DEPARTED = 6;

    private static final int MAX_SHIP_PERIOD = 16;

    private final Patch start;
    private final Rect home;
    private final Separator separator;
    private final int reach;
    private final int parities;
    private final Progress progress;

    private ModelPhases(Patch start, Separator separator, Progress progress) {
        this.start = start;
        this.separator = separator;
        this.progress = progress;
        home = start.bounds();
        reach = 2 * separator.rule().range();
        parities = separator.rule().steps().size();
    }

    /** Just the cells given, if they are not seen to repeat. */
    static Model of(Patch cells, Separator separator, Progress progress) {
        ModelPhases phases = new ModelPhases(cells, separator, progress);
        return phases.stationary().or(phases::moving).orElseGet(() -> Model.still(cells));
    }

    /** Runs the cells, removing departed spaceships, until they repeat in place. */
    private Optional<Model> stationary() {
        Map<List<Object>, Integer> seen = new HashMap<>();
        List<Patch> history = new ArrayList<>();
        int lastDeparture = -1;
        Patch cells = start;
        for (int age = 0; age < MAX_GENERATIONS && home.grow(MAX_SPREAD / 2).contains(cells.bounds()); age++) {
            Integer earlier = seen.putIfAbsent(List.of(cells, age % parities), age);
            if (earlier != null) {
                boolean emits = lastDeparture > earlier;
                return emits || (earlier == 0 && lastDeparture < 0)
                        ? Optional.of(cycle(history, earlier, emits))
                        : Optional.empty();
            }
            history.add(cells);
            Patch next = step(cells, age);
            cells = withoutShipsOutside(home.grow(DEPARTED), next, age + 1);
            lastDeparture = cells.population() < next.population() ? age + 1 : lastDeparture;
        }
        return Optional.empty();
    }

    private Model cycle(List<Patch> history, int first, boolean emits) {
        int period = history.size() - first;
        List<Phase> phases = new ArrayList<>();
        for (int age = first; age < history.size(); age++) {
            Patch cells = history.get(age);
            phases.add(new Phase(age % period, emits ? withoutShipsOutside(home, cells, age) : cells));
        }
        Motion motion = Motion.of(period, 0, 0);
        return withStart(emits ? Kind.GUN : motion.kind(), motion, phases);
    }

    /** Patterns are often drawn without their sparks. Where both drawings would match at once, the smaller stays. */
    private Model withStart(Kind kind, Motion motion, List<Phase> phases) {
        phases.sort((first, second) -> first.age() - second.age());
        Patch steady = phases.get(0).cells();
        if (steady.populationUnder(start.dilate(1)) == start.population() && steady.contains(start)) {
            phases.set(0, new Phase(0, start));
        } else if (!start.contains(steady) || start.populationUnder(steady.dilate(1)) != steady.population()) {
            phases.addFirst(new Phase(0, start));
        }
        return new Model(kind, Optional.of(motion), phases);
    }

    private Patch withoutShipsOutside(Rect area, Patch cells, int age) {
        return area.contains(cells.bounds())
                ? cells
                : groups(cells, group -> area.contains(group.bounds()) || !isShip(group, age));
    }

    private boolean isShip(Patch group, int age) {
        PlacedObject object = group.population() > 64 ? null : separator.alone(group, age, MAX_SHIP_PERIOD);
        return object != null && object.moves();
    }

    private Patch groups(Patch cells, Predicate<Patch> kept) {
        return Patch.union(Runs.of(cells).pieces(reach).stream().filter(kept).toList());
    }

    /** Runs the cells until they are all there again, moved on, and then twice more. */
    private Optional<Model> moving() {
        Patch key = Finder.keyIsland(start);
        Patch cells = start;
        for (int age = 1; age < MAX_GENERATIONS && cells.bounds().span() <= home.span() + MAX_SPREAD; age++) {
            cells = step(cells, age - 1);
            for (Patch island : age % parities == 0 ? Runs.of(cells).pieces(1) : List.<Patch>of()) {
                long dx = island.x() - key.x();
                long dy = island.y() - key.y();
                if (island.shape().equals(key.shape())
                        && (dx != 0 || dy != 0)
                        && cells.contains(start.translate(dx, dy))) {
                    Optional<Model> model = laps(cells, age, dx, dy);
                    if (model.isPresent()) {
                        return model;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Model> laps(Patch afterOneLap, int period, long dx, long dy) {
        boolean ship = afterOneLap.population() == start.population();
        List<Phase> phases = new ArrayList<>();
        Patch cells = afterOneLap;
        for (int age = period; age < 3 * period; age++) {
            if (age == 2 * period && !cells.contains(start.translate(2 * dx, 2 * dy))) {
                return Optional.empty();
            }
            if (age >= 2 * period) {
                Rect now = home.translate(dx * age / period, dy * age / period);
                Patch mechanism = ship ? cells : groups(cells, group -> now.overlaps(group.bounds()));
                if (mechanism.shape().isEmpty()) {
                    return Optional.empty();
                }
                phases.add(new Phase(age % period, mechanism.translate(-2 * dx, -2 * dy)));
            }
            cells = step(cells, age);
        }
        return Optional.of(withStart(ship ? Kind.SPACESHIP : Kind.PUFFER, Motion.of(period, dx, dy), phases));
    }

    private Patch step(Patch cells, int age) {
        progress.checkCancelled();
        return separator.step(cells, age);
    }
}
