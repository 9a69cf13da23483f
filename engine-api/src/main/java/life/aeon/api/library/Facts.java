package life.aeon.api.library;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import life.aeon.api.recognition.Kind;

/**
 * What is known of a named pattern.
 *
 * @param rule the canonical name, without a grid, of the rule in which it behaves so
 * @param composite whether a census counts it as several objects, as it does a traffic light
 * @param period 0 where there is none, as for a methuselah
 * @param dx how far it moves in a period along its faster axis, never negative
 * @param dy how far it moves along the other axis, from 0 to {@code dx}
 * @param frequency its share of all the objects that random soups leave, from 0 to 1
 */
public record Facts(
        String rule,
        Kind kind,
        boolean composite,
        long period,
        long dx,
        long dy,
        Optional<String> apgcode,
        OptionalDouble frequency,
        Optional<String> discoverer,
        OptionalInt year) {
    /** The facts that running a pattern shows, with nothing of its history or frequency. */
    public Facts(String rule, Kind kind, boolean composite, long period, long dx, long dy, Optional<String> apgcode) {
        this(
                rule,
                kind,
                composite,
                period,
                dx,
                dy,
                apgcode,
                OptionalDouble.empty(),
                Optional.empty(),
                OptionalInt.empty());
    }
}
