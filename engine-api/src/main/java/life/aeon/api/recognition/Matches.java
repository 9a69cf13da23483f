package life.aeon.api.recognition;

import java.math.BigInteger;
import java.util.stream.Stream;
import life.aeon.api.Progress;

/** The answer to a {@link Query}. Any thread may use it. */
public interface Matches {
    BigInteger count();

    /** Lazy, and possibly astronomical: limit it. */
    Stream<Finding> list(Progress progress);
}
