package life.aeon.views.labels;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;

/** What is drawn of a finding, and the generation at which it stood there. */
record Label(String text, Kind kind, Box box, Optional<Motion> flight, BigInteger generation) {
    private static final int LONGEST_TEXT = 32;

    static Label of(Finding finding, BigInteger generation) {
        String name = finding.name();
        return new Label(
                name.length() <= LONGEST_TEXT ? name : name.substring(0, LONGEST_TEXT - 1) + "…",
                finding.kind(),
                finding.bounds(),
                finding.motion().filter(Motion::moves),
                generation);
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
