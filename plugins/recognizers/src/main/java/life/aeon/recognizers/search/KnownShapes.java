package life.aeon.recognizers.search;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Kind;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Shape;
import org.jspecify.annotations.Nullable;

/** What small shapes are when alone, at an even generation under one rule. The threads of a search share it. */
final class KnownShapes {
    private static final int MAX_SHAPES = 1 << 18;

    /**
     * The objects that make up a shape.
     *
     * @param apgcodes none, if the shape is not just periodic objects and so must be part of something larger
     * @param envelope holds all the phases, with the shape at (0, 0); null if nothing changes
     */
    record Contents(List<String> apgcodes, @Nullable Rect envelope) {}

    private final Map<Shape, Contents> known = new ConcurrentHashMap<>();

    @Nullable
    Contents get(Shape shape) {
        return known.get(shape);
    }

    /** Every orientation is studied as the same one, which saves work and makes the order of discovery irrelevant. */
    Contents learn(Shape shape, Separator separator, Progress progress) {
        if (known.size() >= MAX_SHAPES) {
            known.clear();
        }
        Patch standard = new Patch(shape, 0, 0);
        Symmetry back = Symmetry.IDENTITY;
        for (Symmetry symmetry : separator.geometry().symmetries()) {
            Patch turned = new Patch(shape, 0, 0).transform(symmetry);
            if (turned.shape().contentHash() < standard.shape().contentHash()) {
                standard = turned;
                back = symmetry.inverse();
            }
        }
        Contents contents = known.get(standard.shape());
        if (contents == null) {
            contents = study(standard.shape().buildPattern(), separator, progress);
            known.put(standard.shape(), contents);
        }
        if (contents.envelope != null) {
            Rect placed = contents.envelope.translate(standard.x(), standard.y());
            contents = new Contents(contents.apgcodes, Rect.of(back.map(placed.toBox())));
        }
        known.put(shape, contents);
        return contents;
    }

    private static Contents study(Pattern cells, Separator separator, Progress progress) {
        List<PlacedObject> objects = separator.separate(cells, 0, Depth.ASH, progress);
        Separation separation = Separation.of(cells, objects, separator);
        if (separation.unresolved() > 0) {
            return new Contents(List.of(), null);
        }
        Rect envelope = objects.get(0).sweep(0, 0);
        boolean changes = false;
        for (PlacedObject object : objects) {
            envelope = envelope.union(object.sweep(0, 0));
            changes |= object.motion().kind() != Kind.STILL_LIFE;
        }
        return new Contents(List.copyOf(separation.apgcodes()), changes ? envelope : null);
    }
}
