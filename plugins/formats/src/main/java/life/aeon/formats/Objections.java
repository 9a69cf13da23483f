package life.aeon.formats;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFiles;
import life.aeon.formats.text.HeadingLines;

/** The reasons for refusing a save that several formats share. */
final class Objections {
    static final String TOO_LARGE = "it would take more than " + (PatternFiles.MAX_BYTES >> 30) + " GiB";

    private Objections() {}

    /** For a format that spells out two-state cells one by one, in about this many bytes. */
    static Optional<String> toListing(Universe universe, BigInteger bytes) {
        if (universe.pattern().maxState() > 1) {
            return Optional.of("it has more than two states");
        }
        return bytes.compareTo(BigInteger.valueOf(PatternFiles.MAX_BYTES)) > 0
                ? Optional.of(TOO_LARGE)
                : HeadingLines.objection(universe);
    }
}
