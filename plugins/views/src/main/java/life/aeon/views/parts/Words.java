package life.aeon.views.parts;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import life.aeon.api.library.Facts;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.api.text.Magnitudes;

/** How the views put figures and behaviour into words. */
public final class Words {
    public static final String SEPARATOR = " · ";

    private Words() {}

    /** {@code 1 cell}, {@code 1,200 cells}. */
    public static String count(BigInteger count, String singular, String plural) {
        return Magnitudes.brief(count) + " " + (count.equals(BigInteger.ONE) ? singular : plural);
    }

    public static String count(long count, String singular, String plural) {
        return count(BigInteger.valueOf(count), singular, plural);
    }

    /** With two decimals at most. */
    public static String decimal(double value) {
        return String.format(Locale.ROOT, "%,.2f", value).replaceFirst("\\.?0+$", "");
    }

    /** With a capital first letter. */
    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** {@code still life}, {@code p3 oscillator}, {@code p4 spaceship, c/4 diagonal}. */
    public static String behaviour(Kind kind, Optional<Motion> motion) {
        if (motion.isEmpty() || kind == Kind.STILL_LIFE) {
            return kind == Kind.UNKNOWN ? "" : kind.words();
        }
        Motion known = motion.get();
        return "p" + known.period() + " " + kind.words() + (known.moves() ? ", " + known.velocity() : "");
    }

    public static String behaviour(Facts facts) {
        return behaviour(
                facts.kind(),
                facts.period() == 0
                        ? Optional.empty()
                        : Optional.of(Motion.of(facts.period(), facts.dx(), facts.dy())));
    }

    /** Who found it and when, and how common it is: a sentence for each that is known. */
    public static String history(Facts facts) {
        List<String> sentences = new ArrayList<>();
        String by = facts.discoverer().map(name -> " by " + name).orElse("");
        String when = facts.year().isPresent() ? " in " + facts.year().getAsInt() : "";
        if (!by.isEmpty() || !when.isEmpty()) {
            sentences.add("Found" + by + when + ".");
        }
        facts.frequency().ifPresent(share -> {
            BigDecimal oneIn = BigDecimal.valueOf(1 / share).round(new MathContext(2));
            sentences.add("About 1 in " + decimal(oneIn.doubleValue()) + " of the objects that soups leave.");
        });
        return String.join(" ", sentences);
    }

    /** The parts that are not empty, joined. */
    public static String join(String separator, String... parts) {
        List<String> present = new ArrayList<>(List.of(parts));
        present.removeIf(String::isEmpty);
        return String.join(separator, present);
    }
}
