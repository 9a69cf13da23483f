package life.aeon.recognizers.find;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Matches;
import life.aeon.recognizers.shape.Canvas;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Runs;
import life.aeon.recognizers.shape.Shape;
import life.aeon.recognizers.windows.Windows;

/**
 * Finds some models in any pattern. With a dead margin each island of a model is an island of the pattern, so one
 * look-up for each island there proposes all the matches, however many variants there are. Without one, a model is
 * looked up by a single cell. Safe to share between threads.
 */
public final class Finder {
    private static final int USUAL_WINDOW_LEVEL = 10;

    private final int margin;
    private final Map<Shape, List<Variant>> byKey = new HashMap<>();
    private final Windows windows;

    /** The most cells in the bounds of any key. */
    private long largestKeyArea;

    /** So that listing what has just been counted does not examine it again. */
    private final Map<List<Object>, Map<Match, Variant>> recentMatches = CacheBuilder.newBuilder()
            .maximumWeight(1 << 17)
            .<List<Object>, Map<Match, Variant>>weigher((window, matches) -> 16 + matches.size())
            .build()
            .asMap();

    private record Match(String name, Patch cells) {}

    Finder(Map<String, Model> models, Iterable<Symmetry> symmetries, int parities, int parity, int margin) {
        this.margin = margin;
        long span = 0;
        for (Map.Entry<String, Model> entry : models.entrySet()) {
            Model model = entry.getValue();
            for (Model.Phase phase : model.phases()) {
                span = Math.max(span, phase.cells().bounds().span());
                if (model.motion().isEmpty() || phase.age() % parities == parity) {
                    index(entry.getKey(), model, phase, symmetries);
                }
            }
        }
        int context = (int) (span / 2 + margin + 2);
        // The wider the core, the less is examined twice.
        int contextLevel = Pattern.levelToHold(BigInteger.valueOf(context));
        int level = Math.clamp(USUAL_WINDOW_LEVEL, contextLevel + 2, contextLevel + 4);
        windows = new Windows(level, context, this::count);
    }

    private void index(String name, Model model, Model.Phase phase, Iterable<Symmetry> symmetries) {
        Patch key = margin == 0 ? cellsOf(phase.cells()).get(0) : keyIsland(phase.cells());
        largestKeyArea =
                Math.max(largestKeyArea, key.bounds().width() * key.bounds().height());
        for (Symmetry symmetry : symmetries) {
            Patch turned = key.transform(symmetry);
            byKey.computeIfAbsent(turned.shape(), _ -> new ArrayList<>())
                    .add(new Variant(name, model, phase, symmetry, turned));
        }
    }

    /** The largest island, as the one least likely to turn up by chance. */
    static Patch keyIsland(Patch cells) {
        return Runs.of(cells).patterns(1).stream()
                .max(Comparator.comparing(Pattern::population))
                .map(Patch::of)
                .orElse(cells);
    }

    private static List<Patch> cellsOf(Patch patch) {
        List<Patch> cells = new ArrayList<>();
        patch.forEachCell((x, y, state) -> {
            Canvas canvas =
                    new Canvas(new Rect(x, y, x + 1, y + 1), patch.shape().planes());
            canvas.set(x, y, state);
            cells.add(canvas.finish());
        });
        return cells;
    }

    public Matches find(Pattern pattern, Progress progress) {
        BigInteger count = windows.sum(pattern, progress).values().stream().reduce(BigInteger.ZERO, BigInteger::add);
        return new Matches() {
            @Override
            public BigInteger count() {
                return count;
            }

            @Override
            public Stream<Finding> list(Progress later) {
                return windows.having(pattern, name -> true, later)
                        .flatMap(window -> rememberedMatches(window.cells(), later).entrySet().stream()
                                .map(match -> match.getValue()
                                        .describe(match.getKey()
                                                .cells
                                                .toPattern()
                                                .translate(window.left(), window.top()))));
            }
        };
    }

    private Map<String, BigInteger> count(Pattern window, Progress progress) {
        Map<String, BigInteger> counts = new HashMap<>();
        rememberedMatches(window, progress)
                .keySet()
                .forEach(match -> counts.merge(match.name, BigInteger.ONE, BigInteger::add));
        return counts;
    }

    private Map<Match, Variant> rememberedMatches(Pattern window, Progress progress) {
        List<Object> key = List.of(window.root(), window.rootLeft(), window.rootTop());
        Map<Match, Variant> matches = recentMatches.get(key);
        if (matches == null) {
            matches = matches(window, progress);
            if (!matches.isEmpty()) {
                recentMatches.put(key, matches);
            }
        }
        return matches;
    }

    private List<Patch> islandsThatCouldBeKeys(Pattern window) {
        return Runs.of(window).pieces(1, (area, runs) -> area.width() * area.height() <= largestKeyArea);
    }

    /** A symmetric model matches the same cells in several ways, of which the first counts. */
    private Map<Match, Variant> matches(Pattern window, Progress progress) {
        Map<Match, Variant> matches = new LinkedHashMap<>();
        Supplier<Patch> scene = Suppliers.memoize(() -> Patch.of(window));
        for (Patch anchor : margin == 0 ? cellsOf(scene.get()) : islandsThatCouldBeKeys(window)) {
            progress.checkCancelled();
            for (Variant variant : byKey.getOrDefault(anchor.shape(), List.of())) {
                Patch cells = variant.match(scene.get(), anchor, margin);
                if (cells != null && windows.core().containsMiddleOf(cells.bounds())) {
                    matches.putIfAbsent(new Match(variant.name(), cells), variant);
                }
            }
        }
        return matches;
    }
}
