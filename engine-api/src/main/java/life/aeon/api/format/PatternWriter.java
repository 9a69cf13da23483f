package life.aeon.api.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;

/** Writes one format. It may be called from several threads at once. */
public interface PatternWriter {
    /**
     * Why the format cannot hold this universe, as a clause such as "it has only two states"; absent if it can. The
     * cost should follow distinct nodes, since the pattern may have 10^100 cells.
     */
    default Optional<String> objection(Universe universe) {
        return Optional.empty();
    }

    /** Writes a universe to which there is no objection, flushes any buffer of its own, and leaves the stream open. */
    void write(Universe universe, OutputStream out, Progress progress) throws IOException;
}
