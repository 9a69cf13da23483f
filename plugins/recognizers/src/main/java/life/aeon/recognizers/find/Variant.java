package life.aeon.recognizers.find;

import java.util.Optional;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.recognition.Finding;
import life.aeon.recognizers.shape.Patch;
import org.jspecify.annotations.Nullable;

/** One phase of a model in one orientation. Its cells are turned only when a scene first has its key. */
final class Variant {
    private final String name;
    private final Model model;
    private final Model.Phase phase;
    private final Symmetry symmetry;

    /** The part by which it is looked up, turned. */
    private final Patch key;

    /** A race makes the same immutable value twice. */
    private @Nullable Drawing drawing;

    /** The cells, and a mask within which there must be no others. */
    private record Drawing(Patch cells, Patch mask) {}

    Variant(String name, Model model, Model.Phase phase, Symmetry symmetry, Patch key) {
        this.name = name;
        this.model = model;
        this.phase = phase;
        this.symmetry = symmetry;
        this.key = key;
    }

    String name() {
        return name;
    }

    /** Its cells with the key at {@code anchor}, if the scene has them there with a dead margin; otherwise null. */
    @Nullable
    Patch match(Patch scene, Patch anchor, int margin) {
        Drawing known = drawing;
        if (known == null) {
            Patch cells = phase.cells().transform(symmetry);
            known = new Drawing(
                    cells, margin == 0 ? Patch.of(Pattern.filled(cells.bounds().toBox(), 1)) : cells.dilate(margin));
            drawing = known;
        }
        long dx = anchor.x() - key.x();
        long dy = anchor.y() - key.y();
        Patch cells = known.cells.translate(dx, dy);
        return scene.contains(cells) && scene.populationUnder(known.mask.translate(dx, dy)) == cells.population()
                ? cells
                : null;
    }

    Finding describe(Pattern cells) {
        return new Finding(
                name,
                model.kind(),
                cells,
                Optional.empty(),
                phase.age(),
                symmetry,
                model.motion().map(motion -> motion.transform(symmetry)));
    }
}
