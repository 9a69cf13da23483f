package life.aeon.recognizers.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.library.Library;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Finding;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.Geometry;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Rect;

/**
 * Counts and lists objects under one plain rule: a small pattern in one piece, and a large one by windows. Safe to
 * share between threads, since a census lists its instances later, from any of them.
 */
public final class Surveyor {
    /** The most cells that a census separates in one piece. */
    public static final long MAX_FLAT_POPULATION = 250_000;

    /** Within this depth, coordinates and times of flight are exact as doubles. */
    public static final int MAX_FLAT_LEVEL = 40;

    /** How far the cells of a torus are repeated beyond its edges. */
    private static final int SEAM_MARGIN = 128;

    /** The context that labels are given around the view. */
    private static final BigInteger VIEW_MARGIN = BigInteger.valueOf(64);

    /** A pattern this small is not cut to the view, so that its large objects stay whole. */
    private static final long UNCUT_POPULATION = 4000;

    private final Rule rule;
    private final Library library;
    private final Separator separator;
    private final List<WindowedSurveys> windowsByParity = new ArrayList<>();

    public Surveyor(Aeon aeon, Rule rule, Library library) {
        this.rule = rule;
        this.library = library;
        separator = new Separator(aeon, rule.on(Topology.UNBOUNDED));
        for (int parity = 0; parity < rule.steps().size(); parity++) {
            windowsByParity.add(new WindowedSurveys(this, parity));
        }
    }

    public Rule rule() {
        return rule;
    }

    public Geometry geometry() {
        return separator.geometry();
    }

    public Optional<String> nameOf(String apgcode) {
        return library.nameOf(rule, apgcode);
    }

    /** Lends the separator, for the rule on the unbounded plane. */
    public synchronized <T> T withSeparator(Function<Separator, T> work) {
        try (separator) {
            return work.apply(separator);
        }
    }

    /** Whether cells can be taken apart all at once, when the answer is worth some seconds. */
    public static boolean fitsInOnePiece(Pattern cells) {
        return cells.root().saturatedPopulation() <= 16 * MAX_FLAT_POPULATION
                && cells.root().level() <= MAX_FLAT_LEVEL;
    }

    public Census census(Universe universe, Progress progress) {
        return census(universe, Depth.THOROUGH, progress);
    }

    /** The depth applies to a pattern that is small enough to be separated in one piece. */
    public Census census(Universe universe, Depth depth, Progress progress) {
        Pattern cells = universe.pattern();
        int parity = parity(universe);
        if (isFlat(cells)) {
            Survey survey = survey(cells, parity, depth, progress);
            return new SurveyedCensus(survey.counts(), (key, later) -> Stream.of(survey), this::nameOf, progress);
        }
        return windowsByParity.get(parity).census(cells, progress);
    }

    /** The cells that matter to what is in a view. */
    public static Pattern near(Pattern cells, Box view) {
        return cells.root().saturatedPopulation() <= UNCUT_POPULATION
                        && cells.root().level() <= MAX_FLAT_LEVEL
                ? cells
                : cells.crop(view.grow(VIEW_MARGIN));
    }

    /** Up to about {@code limit} objects, lazily, without counting the rest. */
    public Stream<Finding> objects(Universe universe, Depth depth, int limit, Progress progress) {
        Pattern cells = universe.pattern();
        int parity = parity(universe);
        Stream<Survey> surveys = isFlat(cells)
                ? Stream.of(survey(cells, parity, depth, progress))
                : windowsByParity.get(parity).all(cells, progress).limit(4L * limit + 16);
        return surveys.flatMap(survey -> survey.findings(apgcode -> true))
                .map(finding -> nameOf(finding.name()).map(finding::named).orElse(finding));
    }

    private int parity(Universe universe) {
        return universe.generation().testBit(0) ? rule.steps().size() - 1 : 0;
    }

    /** Windows know nothing of where the edges of a grid are. */
    private boolean isFlat(Pattern cells) {
        return rule.topology().isBounded()
                || (cells.root().saturatedPopulation() <= MAX_FLAT_POPULATION
                        && cells.root().level() <= MAX_FLAT_LEVEL);
    }

    private Survey survey(Pattern pattern, int parity, Depth depth, Progress progress) {
        Topology grid = rule.topology();
        if (grid.isBounded() && pattern.root().saturatedPopulation() > 100 * MAX_FLAT_POPULATION) {
            throw new AeonException("on a bounded grid a census takes at most " + 100 * MAX_FLAT_POPULATION + " cells");
        }
        BigInteger left = grid.isBounded() ? BigInteger.ZERO : pattern.rootLeft();
        BigInteger top = grid.isBounded() ? BigInteger.ZERO : pattern.rootTop();
        Pattern cells = Grids.wraps(grid)
                ? Grids.unrolled(pattern, grid, SEAM_MARGIN)
                : pattern.translate(left.negate(), top.negate());
        List<PlacedObject> objects = withSeparator(lent -> lent.separate(cells, parity, depth, progress)).stream()
                .filter(object -> Grids.admits(rule, object))
                .toList();
        Rect scope = Grids.area(grid);
        return new Survey(separator, cells, objects, scope, left, top);
    }
}
