package life.aeon.recognizers.windows;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.recognizers.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Adds up local counts over a pattern of any size. The plane is tiled by cores, each of which is examined in a window
 * that adds a margin. Windows overlap, so a node's own are not just those of its quadrants; but those that cross its
 * middle lines lie in the five half-size squares along them. The sum is memoized for each square, so the cost follows
 * distinct nodes. Safe to share between threads.
 */
public final class Windows {
    /** Past this many squares the memo starts afresh with the next pattern. */
    private static final int MAX_REMEMBERED = 1 << 18;

    private final int level;
    private final Rect core;
    private final Rect seen;
    private final BiFunction<Pattern, Progress, Map<String, BigInteger>> examine;
    private final Map<Region, Map<String, BigInteger>> sums = new ConcurrentHashMap<>();
    private final Map<Node, Map<String, BigInteger>> examined = new ConcurrentHashMap<>();

    /** The cells of a core and its margin, in the coordinates of {@link #core}, and where their (0, 0) truly is. */
    public record Window(Pattern cells, BigInteger left, BigInteger top) {}

    /** The windows inside a square; or only those across its vertical middle line, its horizontal one, or both. */
    private record Region(Branch square, boolean acrossX, boolean acrossY) {}

    /** A region, and its offset in quarters of the side of the one that it is part of. */
    private record Part(Region region, int column, int row) {}

    private record Place(Region region, BigInteger left, BigInteger top) {}

    /**
     * Windows of side 2^level.
     *
     * @param margin at most a quarter of that side
     * @param examine counts what a window's cells hold in its core
     */
    public Windows(int level, int margin, BiFunction<Pattern, Progress, Map<String, BigInteger>> examine) {
        this.level = level;
        this.examine = examine;
        long quarter = 1L << (level - 2);
        core = new Rect(quarter, quarter, 3 * quarter, 3 * quarter);
        seen = core.grow(margin);
    }

    public Rect core() {
        return core;
    }

    /** The counts of all the windows. */
    public Map<String, BigInteger> sum(Pattern pattern, Progress progress) {
        if (sums.size() > MAX_REMEMBERED) {
            sums.clear();
            examined.clear();
        }
        return sum(frame(pattern).region, progress);
    }

    /** The windows whose counts have this key. Lazy, and cheap after {@link #sum}. */
    public Stream<Window> having(Pattern pattern, Predicate<String> key, Progress progress) {
        return walk(pattern, region -> sum(region, progress).keySet().stream().anyMatch(key), progress);
    }

    /** The windows that have live cells, without counting anything. Lazy. */
    public Stream<Window> all(Pattern pattern, Progress progress) {
        return walk(pattern, region -> true, progress).filter(window -> !window.cells.isEmpty());
    }

    /** A square with the root in its middle, so that the cores inside it cover the root. */
    private Place frame(Pattern pattern) {
        int frameLevel = Math.max(pattern.root().level() + 1, level);
        BigInteger quarter = BigInteger.ONE.shiftLeft(frameLevel - 2);
        BigInteger left = pattern.rootLeft().subtract(quarter);
        BigInteger top = pattern.rootTop().subtract(quarter);
        return new Place(new Region((Branch) pattern.square(left, top, frameLevel), false, false), left, top);
    }

    private Map<String, BigInteger> sum(Region region, Progress progress) {
        Map<String, BigInteger> known = sums.get(region);
        return known != null ? known : DeepStack.call(region.square.level(), () -> compute(region, progress, 0, 1));
    }

    private Map<String, BigInteger> compute(Region region, Progress progress, double from, double share) {
        Map<String, BigInteger> sum = sums.get(region);
        if (sum != null) {
            return sum;
        }
        progress.checkCancelled();
        if (region.square.level() == level) {
            sum = examine(region.square, progress);
            progress.report(from + share);
        } else {
            List<Part> parts = parts(region);
            double each = share / Math.max(1, parts.size());
            sum = Map.of();
            for (int index = 0; index < parts.size(); index++) {
                sum = add(sum, compute(parts.get(index).region, progress, from + index * each, each));
            }
        }
        sums.put(region, sum);
        return sum;
    }

    /** Squares that differ only beyond the margin share one examination. */
    private Map<String, BigInteger> examine(Branch square, Progress progress) {
        Node cells = keptLeaves(square, 0, 0);
        Map<String, BigInteger> counts = cells.isEmpty() ? Map.of() : examined.get(cells);
        if (counts == null) {
            counts = examine.apply(Pattern.of(cells, BigInteger.ZERO, BigInteger.ZERO), progress);
            examined.put(cells, counts);
        }
        return counts;
    }

    private Pattern cellsOf(Branch square) {
        return Pattern.of(keptLeaves(square, 0, 0), BigInteger.ZERO, BigInteger.ZERO);
    }

    /** Drops the leaves that lie wholly beyond the margin. */
    private Node keptLeaves(Node node, long x, long y) {
        long side = 1L << node.level();
        Rect area = new Rect(x, y, x + side, y + side);
        if (!seen.overlaps(area)) {
            return Node.empty(node.level());
        }
        if (!(node instanceof Branch branch) || node.isEmpty() || seen.contains(area)) {
            return node;
        }
        return Branch.of(
                keptLeaves(branch.nw(), x, y),
                keptLeaves(branch.ne(), x + side / 2, y),
                keptLeaves(branch.sw(), x, y + side / 2),
                keptLeaves(branch.se(), x + side / 2, y + side / 2));
    }

    private static Map<String, BigInteger> add(Map<String, BigInteger> first, Map<String, BigInteger> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        Map<String, BigInteger> sum = new HashMap<>(first);
        second.forEach((key, count) -> sum.merge(key, count, BigInteger::add));
        return sum;
    }

    /** Those of the nine half-size squares that hold live cells and any of the region's windows. */
    private List<Part> parts(Region region) {
        List<Part> parts = new ArrayList<>();
        Branch whole = region.square;
        for (int row = region.acrossY ? 1 : 0; row <= (region.acrossY ? 1 : 2); row++) {
            for (int column = region.acrossX ? 1 : 0; column <= (region.acrossX ? 1 : 2); column++) {
                Branch square = Branch.of(
                        sixteenth(whole, column, row),
                        sixteenth(whole, column + 1, row),
                        sixteenth(whole, column, row + 1),
                        sixteenth(whole, column + 1, row + 1));
                boolean single = square.level() == level;
                if (!square.isEmpty()) {
                    parts.add(new Part(new Region(square, single || column == 1, single || row == 1), column, row));
                }
            }
        }
        return parts;
    }

    private static Node sixteenth(Branch whole, int column, int row) {
        return ((Branch) whole.child(column >> 1 | (row & 2))).child((column & 1) | (row & 1) << 1);
    }

    private Stream<Window> walk(Pattern pattern, Predicate<Region> wanted, Progress progress) {
        Deque<Place> waiting = new ArrayDeque<>(List.of(frame(pattern)));
        return Streams.stream(new AbstractIterator<Window>() {
            @Override
            protected @Nullable Window computeNext() {
                Optional<Window> next =
                        DeepStack.call(pattern.root().level() + 1, () -> nextWindow(waiting, wanted, progress));
                return next.isPresent() ? next.get() : endOfData();
            }
        });
    }

    private Optional<Window> nextWindow(Deque<Place> waiting, Predicate<Region> wanted, Progress progress) {
        while (!waiting.isEmpty()) {
            progress.checkCancelled();
            Place place = waiting.pop();
            if (wanted.test(place.region)) {
                if (place.region.square.level() == level) {
                    return Optional.of(new Window(cellsOf(place.region.square), place.left, place.top));
                }
                pushParts(place, waiting);
            }
        }
        return Optional.empty();
    }

    private void pushParts(Place place, Deque<Place> waiting) {
        int quarterLevel = place.region.square.level() - 2;
        List<Part> parts = parts(place.region);
        for (int index = parts.size() - 1; index >= 0; index--) {
            Part part = parts.get(index);
            waiting.push(new Place(
                    part.region,
                    place.left.add(BigInteger.valueOf(part.column).shiftLeft(quarterLevel)),
                    place.top.add(BigInteger.valueOf(part.row).shiftLeft(quarterLevel))));
        }
    }
}
