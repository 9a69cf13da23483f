package life.aeon.views.labels;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds room for name tags, first come, first served. No tag covers another, and none covers an object if avoidable. */
final class TagLayout {
    /** With more objects than this in view, each name is written only a few times; the outlines mark the rest. */
    private static final int CROWD = 40;

    private static final int REPEATS_IN_A_CROWD = 3;
    private static final int MOST_TAGS = 80;
    private static final double GAP = 2;

    /** In a crowd, a name is not repeated within this share of the canvas's width. */
    private static final double REPEAT_DISTANCE = 0.25;

    private final Rectangle2D canvas;
    private final List<Rectangle2D> objects;
    private final List<Tag> tags = new ArrayList<>();
    private final Multiset<String> written = HashMultiset.create();

    private record Tag(String text, Rectangle2D place) {}

    TagLayout(Rectangle2D canvas, List<Rectangle2D> objects) {
        this.canvas = canvas;
        this.objects = objects;
    }

    /** Takes a place beside the object for a tag of this size, if there is one. */
    Optional<Rectangle2D> place(String text, Rectangle2D object, double width, double height) {
        if (tags.size() == MOST_TAGS || !object.intersects(canvas) || isRepetitive(text, object)) {
            return Optional.empty();
        }
        Rectangle2D seen = object.createIntersection(canvas);
        double centred = Math.max(0, Math.min(seen.getCenterX() - width / 2, canvas.getWidth() - width));
        double level = seen.getCenterY() - height / 2;
        List<Rectangle2D> free = new ArrayList<>(List.of(
                new Rectangle2D.Double(centred, seen.getMinY() - GAP - height, width, height),
                new Rectangle2D.Double(centred, seen.getMaxY() + GAP, width, height),
                new Rectangle2D.Double(seen.getMaxX() + GAP, level, width, height),
                new Rectangle2D.Double(seen.getMinX() - GAP - width, level, width, height)));
        if (seen.getWidth() > 2 * width && seen.getHeight() > 4 * height) {
            free.add(new Rectangle2D.Double(centred, seen.getMinY() + GAP, width, height));
        }
        free.removeIf(place -> !canvas.contains(place) || coversTag(place));
        Optional<Rectangle2D> chosen =
                free.stream().filter(place -> !coversObject(place)).findFirst();
        if (chosen.isEmpty() && !written.contains(text)) {
            // Every name in view should be there once, even at the cost of hiding some cells.
            chosen = free.stream().findFirst();
        }
        chosen.ifPresent(place -> {
            tags.add(new Tag(text, place));
            written.add(text);
        });
        return chosen;
    }

    private boolean isRepetitive(String text, Rectangle2D object) {
        if (objects.size() <= CROWD) {
            return false;
        }
        return written.count(text) >= REPEATS_IN_A_CROWD
                || tags.stream().anyMatch(tag -> tag.text().equals(text) && isNear(tag.place(), object));
    }

    private boolean isNear(Rectangle2D one, Rectangle2D other) {
        return Math.hypot(one.getCenterX() - other.getCenterX(), one.getCenterY() - other.getCenterY())
                < canvas.getWidth() * REPEAT_DISTANCE;
    }

    private boolean coversTag(Rectangle2D place) {
        return tags.stream()
                .anyMatch(tag -> tag.place()
                        .intersects(
                                place.getX() - GAP,
                                place.getY() - GAP,
                                place.getWidth() + 2 * GAP,
                                place.getHeight() + 2 * GAP));
    }

    private boolean coversObject(Rectangle2D place) {
        return objects.stream().anyMatch(place::intersects);
    }
}
