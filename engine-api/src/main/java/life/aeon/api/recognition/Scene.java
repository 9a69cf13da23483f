package life.aeon.api.recognition;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;

/** What a {@link Recognizer} looks at, and its tools. Valid during the call, on the calling thread. */
public interface Scene {
    /** The most that {@link #objects} lists. */
    int MAX_OBJECTS = 100_000;

    /** The cells, in their true places. Under a marked rule such as LifeHistory, the plain cells and the plain rule. */
    Universe universe();

    /** For engines, steppers and the library. */
    Aeon aeon();

    Progress progress();

    /** The still lifes, oscillators and spaceships, as a census separates them. Computed once for all recognizers. */
    List<Finding> objects();

    /** Each place where these cells stand clear of others, in any orientation and phase. Lazy. */
    default Stream<Finding> occurrences(Pattern model) {
        return occurrences(Map.of("match", model));
    }

    /** The occurrences of several models in one pass, each named by its key. */
    Stream<Finding> occurrences(Map<String, Pattern> models);
}
