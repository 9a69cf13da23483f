package life.aeon.recognizers.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.Progress;
import life.aeon.api.engine.Stepper;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Kind;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.separation.PlacedObject;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import life.aeon.recognizers.shape.Runs;
import life.aeon.recognizers.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Counts settled ash by look-up. The ash is cut into clumps that stay out of one another's reach in every phase, and
 * the separator sees each distinct clump only once.
 */
final class CommonAsh {
    private static final int MAX_SHAPES = 1 << 17;

    /**
     * What a shape is when it is alone.
     *
     * @param envelope holds all its phases, with the shape at (0, 0)
     */
    private record Contents(List<String> apgcodes, Rect envelope, boolean still) {}

    /** For a shape that is not just periodic objects: part of something larger. */
    private static final Contents FRAGMENT = new Contents(List.of(), new Rect(0, 0, 0, 0), false);

    private record Clump(Patch cells, Contents contents, Rect envelope) {}

    private final Separator separator;
    private final Progress progress;
    private final int reach;
    private final Map<Shape, Contents> known = new HashMap<>();

    CommonAsh(Separator separator, Progress progress) {
        this.separator = separator;
        this.progress = progress;
        reach = 2 * separator.rule().range();
    }

    /** The objects in a stepper that has settled, at an even generation; null if some clump is a fragment. */
    @Nullable
    List<String> apgcodes(Stepper stepper) {
        List<Clump> clumps = new ArrayList<>();
        long missing = stepper.population();
        for (Patch piece : Runs.of(stepper.snapshot()).pieces(reach)) {
            missing -= piece.population();
            if (!add(piece, clumps)) {
                return null;
            }
        }
        List<String> apgcodes = new ArrayList<>();
        for (Clump clump : clumps) {
            apgcodes.addAll(clump.contents.apgcodes);
        }
        return missing == 0 ? apgcodes : null;
    }

    /** Joins a piece with any clump that it may reach in some phase. Still lifes have only the one. */
    private boolean add(Patch piece, List<Clump> clumps) {
        Contents contents = contentsOf(piece.shape());
        if (contents.apgcodes.isEmpty()) {
            return false;
        }
        Rect envelope = contents.envelope.translate(piece.x(), piece.y());
        Rect within = envelope.grow(reach);
        for (int i = 0; i < clumps.size(); i++) {
            Clump other = clumps.get(i);
            if (within.overlaps(other.envelope) && !(contents.still && other.contents.still)) {
                return add(Patch.union(List.of(piece, clumps.remove(i).cells)), clumps);
            }
        }
        return clumps.add(new Clump(piece, contents, envelope));
    }

    private Contents contentsOf(Shape shape) {
        Contents contents = known.get(shape);
        if (contents == null) {
            if (known.size() == MAX_SHAPES) {
                known.clear();
            }
            contents = study(shape.buildPattern());
            known.put(shape, contents);
        }
        return contents;
    }

    private Contents study(Pattern cells) {
        List<PlacedObject> objects = separator.separate(cells, 0, Depth.ASH, progress);
        Separation separation = Separation.of(cells, objects, separator);
        if (separation.unresolved() > 0 || separator.meeting(objects, progress).isPresent()) {
            return FRAGMENT;
        }
        Rect envelope = objects.get(0).sweep(0, 0);
        boolean still = true;
        for (PlacedObject object : objects) {
            envelope = envelope.union(object.sweep(0, 0));
            still &= object.motion().kind() == Kind.STILL_LIFE;
        }
        return new Contents(List.copyOf(separation.apgcodes()), envelope, still);
    }
}
