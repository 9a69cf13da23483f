package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import life.aeon.api.recognition.Motion;

/** What an {@link Investigation} concludes, before it is measured and named. */
sealed interface Verdict {
    /** The whole pattern comes back. */
    record Periodic(Motion motion) implements Verdict {}

    /** From this age on it is nothing but periodic objects that never meet: perhaps none, perhaps from age 0. */
    record Settles(BigInteger age) implements Verdict {}

    record Emits(Emitters.Emitter emitter, Optional<String> apgcode) implements Verdict {}

    /**
     * Nothing was proved.
     *
     * @param growthOrder present if it appears to grow without end
     */
    record Open(OptionalDouble growthOrder, Optional<String> apgcode, String reason) implements Verdict {}
}
