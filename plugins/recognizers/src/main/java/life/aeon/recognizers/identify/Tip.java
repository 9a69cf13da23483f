package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.LongStream;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;

/**
 * The surroundings of a large pattern's first cell in reading order, run alone to rule out periods cheaply. If the whole
 * comes back then its first cell does, no farther off than light travels, with the same cells around it.
 */
final class Tip implements AutoCloseable {
    /** Below this, running the whole costs little. */
    private static final long LEAST_WHOLE_POPULATION = 50_000;

    /** The tip visits every generation and the whole only a few, so the tip must be this many times smaller. */
    private static final BigInteger LEAST_SAVING = BigInteger.valueOf(32);

    /** The radius that is still compared at the longest period. */
    private static final long LEAST_RADIUS = 32;

    private final Timeline timeline;
    private final Box origin;
    private final long radius;
    private final long limit;

    private Tip(Timeline timeline, Box origin, long radius, long limit) {
        this.timeline = timeline;
        this.origin = origin;
        this.radius = radius;
        this.limit = limit;
    }

    /** The tip at this age, for periods up to the limit, unless it would save nothing. */
    static Optional<Tip> of(Timeline whole, BigInteger age, long limit) {
        Universe start = whole.universeAt(age);
        Pattern cells = start.pattern();
        if (start.rule().topology().isBounded() || cells.root().saturatedPopulation() < LEAST_WHOLE_POPULATION) {
            return Optional.empty();
        }
        // The first cell may move outward at the speed of light, while the damage from the cut moves inward.
        long radius = 2 * limit * start.rule().range() + LEAST_RADIUS;
        Box origin = firstCell(cells);
        Pattern piece = around(origin, radius, cells);
        if (piece.population().multiply(LEAST_SAVING).compareTo(cells.population()) > 0) {
            return Optional.empty();
        }
        Timeline alone = new Timeline(whole.aeon(), start.withPattern(piece), whole.progress());
        return Optional.of(new Tip(alone, origin, radius, limit));
    }

    /** Lazy and ascending. Every period of the whole, up to the limit, is among them. */
    LongStream possiblePeriods() {
        return LongStream.rangeClosed(1, limit).filter(this::isBackAfter);
    }

    private boolean isBackAfter(long generations) {
        long reach = generations * timeline.rule().range();
        Pattern later = timeline.at(generations);
        Pattern reachable = around(origin, reach, later);
        if (reachable.isEmpty()) {
            return false;
        }
        Box moved = firstCell(reachable);
        // Most generations fail the narrow comparison, which costs next to nothing.
        return LongStream.of(LEAST_RADIUS, radius - 2 * reach)
                .allMatch(compared ->
                        around(origin, compared, timeline.at(0)).equalsUpToTranslation(around(moved, compared, later)));
    }

    private static Pattern around(Box cell, long radius, Pattern cells) {
        return cells.crop(cell.grow(BigInteger.valueOf(radius)));
    }

    private static Box firstCell(Pattern cells) {
        Box bounds = cells.bounds().orElseThrow();
        Pattern topRow = cells.crop(new Box(bounds.left(), bounds.top(), bounds.width(), BigInteger.ONE));
        return new Box(topRow.bounds().orElseThrow().left(), bounds.top(), BigInteger.ONE, BigInteger.ONE);
    }

    @Override
    public void close() {
        timeline.close();
    }
}
