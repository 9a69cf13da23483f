package life.aeon.recognizers.find;

import java.util.List;
import java.util.Optional;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.shape.Patch;

/** Something to look for, in each of the phases that count. */
record Model(Kind kind, Optional<Motion> motion, List<Phase> phases) {
    /** The cells so many generations after those given. */
    record Phase(int age, Patch cells) {}

    /** Just these cells. */
    static Model still(Patch cells) {
        return new Model(Kind.UNKNOWN, Optional.empty(), List.of(new Phase(0, cells)));
    }
}
