package life.aeon.api.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Extension;
import life.aeon.api.Universe;

/** A way to store patterns. Content decides which format reads an input; a file's name only chooses the writer. */
public interface PatternFormat extends Extension {
    /** How well an input fits a format. The format with the best fit reads it. */
    enum Fit {
        NONE,
        /** It could be this format, unless another is certain. */
        PLAUSIBLE,
        /** It has this format's signature. */
        CERTAIN
    }

    /** The usual endings of file names, in lower case and without the dot, the preferred one first. */
    List<String> fileExtensions();

    /** Judges the start of an input. Every format is asked about every input, so this must be cheap. */
    Fit fit(Sample sample);

    /**
     * Reads the whole input, taking the rule from {@link PatternInput#rule}. The caller closes the input, names it in
     * errors, checks the states against the rule and drops the cells outside a bounded grid.
     *
     * @throws life.aeon.api.AeonException if the input is malformed; a {@link FormatException} gives the line too
     */
    Universe read(PatternInput input) throws IOException;

    /** Absent for a format that is only read. */
    default Optional<PatternWriter> writer() {
        return Optional.empty();
    }
}
