package life.aeon.recognizers.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the items whose rectangles overlap a given one, by a grid of buckets. */
public final class RectIndex<T> {
    private static final int BUCKET_LEVEL = 6;

    private final Map<Long, List<Entry<T>>> buckets = new HashMap<>();
    private final Predicate<T> isStale;

    private record Entry<T>(Rect area, T item) {}

    public RectIndex() {
        this(item -> false);
    }

    /** An index that forgets an item once {@code isStale} holds for it. */
    public RectIndex(Predicate<T> isStale) {
        this.isStale = isStale;
    }

    public void add(Rect area, T item) {
        Entry<T> entry = new Entry<>(area, item);
        for (long row = area.top() >> BUCKET_LEVEL; row << BUCKET_LEVEL < area.bottom(); row++) {
            for (long column = area.left() >> BUCKET_LEVEL; column << BUCKET_LEVEL < area.right(); column++) {
                buckets.computeIfAbsent(key(column, row), _ -> new ArrayList<>(4))
                        .add(entry);
            }
        }
    }

    /** Visits each overlapping item once. The visitor must not add items. */
    public void forEachOverlapping(Rect area, Consumer<T> visitor) {
        for (long row = area.top() >> BUCKET_LEVEL; row << BUCKET_LEVEL < area.bottom(); row++) {
            for (long column = area.left() >> BUCKET_LEVEL; column << BUCKET_LEVEL < area.right(); column++) {
                List<Entry<T>> bucket = buckets.get(key(column, row));
                if (bucket != null) {
                    visit(bucket, column, row, area, visitor);
                }
            }
        }
    }

    private void visit(List<Entry<T>> bucket, long column, long row, Rect area, Consumer<T> visitor) {
        for (int index = bucket.size() - 1; index >= 0; index--) {
            Entry<T> entry = bucket.get(index);
            if (isStale.test(entry.item)) {
                bucket.set(index, bucket.getLast());
                bucket.removeLast();
            } else if (entry.area.overlaps(area)
                    // Of the buckets that the two share, only the one at the overlap's top-left reports it.
                    && Math.max(area.left(), entry.area.left()) >> BUCKET_LEVEL == column
                    && Math.max(area.top(), entry.area.top()) >> BUCKET_LEVEL == row) {
                visitor.accept(entry.item);
            }
        }
    }

    private static long key(long column, long row) {
        return (column * 0x9E3779B97F4A7C15L + row) * 0xC2B2AE3D27D4EB4FL;
    }
}
