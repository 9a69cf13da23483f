package life.aeon.api.recognition;

import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;

/**
 * Something recognized at one place. Its cells are those of its model (what the apgcode decodes to, or the pattern that
 * was sought) advanced by {@code phase} generations, transformed by {@code orientation} and moved.
 *
 * @param name plain text; for an object that nobody has named, its apgcode
 * @param cells where they lie in the pattern
 * @param motion its period and, in this orientation, its displacement
 */
public record Finding(
        String name,
        Kind kind,
        Pattern cells,
        Optional<String> apgcode,
        int phase,
        Symmetry orientation,
        Optional<Motion> motion) {
    public Finding {
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("a finding has at least one cell");
        }
    }

    /** A name for some cells, with no more said. */
    public static Finding of(String name, Pattern cells) {
        return new Finding(name, Kind.UNKNOWN, cells, Optional.empty(), 0, Symmetry.IDENTITY, Optional.empty());
    }

    public Box bounds() {
        return cells.bounds().orElseThrow();
    }

    public Finding named(String newName) {
        return new Finding(newName, kind, cells, apgcode, phase, orientation, motion);
    }

    public Finding withKind(Kind newKind) {
        return new Finding(name, newKind, cells, apgcode, phase, orientation, motion);
    }

    public Finding withCells(Pattern newCells) {
        return new Finding(name, kind, newCells, apgcode, phase, orientation, motion);
    }

    public Finding withMotion(Motion newMotion) {
        return new Finding(name, kind, cells, apgcode, phase, orientation, Optional.of(newMotion));
    }
}
