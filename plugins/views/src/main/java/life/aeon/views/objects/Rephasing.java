package life.aeon.views.objects;

import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Effort;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.api.rule.Rule;
import life.aeon.views.parts.Outlines;

/**
 * Moves some periodic cells one step along their own history, while the rest of the universe stands still. A step is
 * one generation, or two under a rule that alternates.
 *
 * @param moved where the cells are afterwards
 */
record Rephasing(Universe result, Pattern moved) {
    private static final int MOST_OBJECTS = 10_000;
    private static final Effort EFFORT = new Effort(BigInteger.valueOf(1 << 16), Duration.ofSeconds(30));

    /**
     * Rephases the universe's live cells in a region.
     *
     * @throws AeonException if they do not repeat, have no such past, or would land on other cells
     */
    static Rephasing of(Aeon aeon, Universe universe, Pattern region, boolean forwards, Progress progress) {
        Rule rule = universe.rule();
        Pattern cells = rule.toPlain(universe.pattern().and(region));
        if (cells.isEmpty()) {
            throw new AeonException("there are no live cells to rephase in the selection");
        }
        Universe alone = universe.withPattern(cells).withRule(rule.plain());
        Map<Motion, Pattern> groups = byMotion(alone, aeon.analyst(), progress);
        BigInteger step = BigInteger.valueOf(rule.steps().size());
        Pattern moved = forwards ? advance(aeon, alone, step, progress) : rewind(aeon, alone, groups, step, progress);

        Pattern rest = universe.pattern().minus(cells);
        if (!moved.and(rule.toPlain(rest)).isEmpty()) {
            throw new AeonException("rephasing would put the object on top of other cells");
        }
        // A live cell that stays keeps its mark.
        Pattern placed =
                rule.isMarked() ? universe.pattern().and(cells).and(moved).or(moved) : moved;
        return new Rephasing(universe.withPattern(placed.or(rest)), moved);
    }

    /** The cells sorted by how they repeat: as separate objects if they are that, or else as one whole. */
    private static Map<Motion, Pattern> byMotion(Universe alone, Analyst analyst, Progress progress) {
        List<Finding> objects =
                analyst.objectsIn(alone, alone.pattern().bounds().orElseThrow(), MOST_OBJECTS, progress);
        Map<Motion, Pattern> groups = new HashMap<>();
        if (Outlines.cellsOf(objects).population().equals(alone.pattern().population())) {
            objects.forEach(object -> groups.merge(object.motion().orElseThrow(), object.cells(), Pattern::or));
            return groups;
        }
        Identification whole = analyst.identify(alone, EFFORT, progress);
        Optional<Motion> motion = whole.motion()
                .filter(any -> whole.kind() == Kind.OSCILLATOR
                        || whole.kind() == Kind.SPACESHIP
                        || whole.kind() == Kind.STILL_LIFE);
        groups.put(
                motion.orElseThrow(
                        () -> new AeonException(
                                "only still lifes, oscillators and spaceships can be rephased, and some of these cells are none")),
                alone.pattern());
        return groups;
    }

    /** One step back is all but one step of a period forward, less the period's displacement. */
    private static Pattern rewind(
            Aeon aeon, Universe alone, Map<Motion, Pattern> groups, BigInteger step, Progress progress) {
        Pattern earlier = Pattern.EMPTY;
        for (Map.Entry<Motion, Pattern> group : groups.entrySet()) {
            Motion motion = group.getKey();
            BigInteger generations = motion.period().subtract(BigInteger.ONE).multiply(step);
            earlier = earlier.or(advance(aeon, alone.withPattern(group.getValue()), generations, progress)
                    .translate(
                            motion.dx().multiply(step).negate(),
                            motion.dy().multiply(step).negate()));
        }
        boolean onTheGrid = alone.rule().topology().clip(earlier).equals(earlier);
        if (!onTheGrid
                || !advance(aeon, alone.withPattern(earlier), step, progress).equals(alone.pattern())) {
            throw new AeonException("a step earlier these objects would have met each other, or the edge of the grid");
        }
        return earlier;
    }

    private static Pattern advance(Aeon aeon, Universe universe, BigInteger generations, Progress progress) {
        return aeon.advance(universe, generations, progress).pattern();
    }
}
