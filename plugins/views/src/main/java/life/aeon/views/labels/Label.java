package life.aeon.views.labels;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;

/** What is drawn of a finding, and the generation at which it stood there. */
record Label(String text, Kind kind, Box box, Optional<Motion> flight, BigInteger generation) {
    private static final int LONGEST_TEXT = 32;
    private static final int LONGEST_CODE = 18;

    static Label of(Finding finding, BigInteger generation) {

        return new Label(
                Ascii.truncate(nameOf(finding), LONGEST_TEXT, "…"),
                finding.kind(),
                finding.bounds(),
                finding.motion().filter(Motion::moves),
                generation);
    }

    /** A long apgcode tells a reader less than a few words do. */
    private static String nameOf(Finding finding) {
        if (finding.name().length() <= LONGEST_CODE || !finding.apgcode().equals(Optional.of(finding.name()))) {
            return finding.name();
        }
        return finding.motion()
                        .filter(motion -> finding.kind() != Kind.STILL_LIFE)
                        .map(motion -> "p" + motion.period())
                        .orElse(finding.cells().population() + "-cell")
                + " " + finding.kind().words();
    }

    /** Where it is by now if nothing has hit it, so that a label keeps up with its ship between analyses. */
    Box boxAt(BigInteger now) {
        BigInteger elapsed = now.subtract(generation);
        return flight.map(motion -> box.translate(
                        motion.dx().multiply(elapsed).divide(motion.period()),
                        motion.dy().multiply(elapsed).divide(motion.period())))
                .orElse(box);
    }
}
