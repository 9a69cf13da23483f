package life.aeon.api.engine;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;

/** How many live cells there are, and the smallest box that holds them, which is absent if there are none. */
public record Outline(BigInteger population, Optional<Box> bounds) {
    public static Outline of(Pattern pattern) {
        return new Outline(pattern.population(), pattern.bounds());
    }
}
