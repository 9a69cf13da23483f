package life.aeon.api.recognition;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a whole pattern is.
 *
 * @param motion the least period and its displacement; for a gun, puffer or rake, those of the mechanism
 * @param measures absent unless it is periodic and small enough to visit every phase
 * @param emits what a gun, puffer or rake adds in each period
 * @param lifespan how many generations a methuselah takes to settle
 * @param census what a methuselah leaves, or what a periodic pattern or a mixture of several objects holds
 * @param growthOrder an estimate of k, where the population grows as time to the power k
 * @param notes sentences on what was assumed or tried
 */
public record Identification(
        Kind kind,
        Optional<String> name,
        Optional<String> apgcode,
        Optional<Motion> motion,
        Optional<Measures> measures,
        List<Census.Row> emits,
        Optional<BigInteger> lifespan,
        Optional<Census> census,
        OptionalDouble growthOrder,
        List<String> notes) {
    public Identification {
        emits = List.copyOf(emits);
        notes = List.copyOf(notes);
    }

    /** The behaviour in a few words: {@code period-4 spaceship, c/4 diagonal}. */
    public String summary() {
        if (motion.isPresent() && kind != Kind.STILL_LIFE) {
            Motion known = motion.get();
            return "period-" + known.period() + " " + kind.words() + (known.moves() ? ", " + known.velocity() : "");
        }
        if (lifespan.isPresent()) {
            boolean dies = census.filter(
                            left -> left.rows().isEmpty() && left.unresolved().signum() == 0)
                    .isPresent();
            return "methuselah that " + (dies ? "dies" : "settles") + " after " + lifespan.get()
                    + (lifespan.get().equals(BigInteger.ONE) ? " generation" : " generations");
        }
        return switch (kind) {
            case GROWING -> "growing, by estimate";
            case MIXED -> "mixture of objects that never meet";
            default -> kind.words();
        };
    }
}
