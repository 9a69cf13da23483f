package life.aeon.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import life.aeon.api.AeonException;

/** Damages sound inputs in seeded ways, to check that a parser only ever gives a value or an {@link AeonException}. */
public final class Fuzzer {
    private static final List<String> TROUBLE = List.of(
            "0",
            "-1",
            "255",
            "256",
            "65536",
            "2147483647",
            "2147483648",
            "999999999999999999",
            "9223372036854775808",
            "\n",
            "\r",
            " ",
            "\0",
            "\u00ff",
            "#",
            "!",
            "$",
            ",",
            "=",
            "/",
            ":",
            "-",
            "@");

    private static final int LONGEST_PIECE = 16;

    private Fuzzer() {}

    /** Feeds the parser this many mutants of the examples. The same arguments give the same mutants. */
    public static void fuzz(List<byte[]> examples, int count, long seed, Consumer<byte[]> parser) {
        Random random = new Random(seed);
        int refused = 0;
        for (int i = 0; i < count; i++) {
            StringBuilder mutant = new StringBuilder(pick(examples, random));
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                mutate(mutant, pick(examples, random), random);
            }
            try {
                parser.accept(mutant.toString().getBytes(ISO_8859_1));
            } catch (AeonException expected) {
                refused++;
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("mutant " + i + " of seed " + seed + " broke the parser:\n" + mutant, e);
            }
        }
        assertTrue(refused > 0, "the parser accepted every damaged input");
    }

    private static String pick(List<byte[]> examples, Random random) {
        return new String(examples.get(random.nextInt(examples.size())), ISO_8859_1);
    }

    private static void mutate(StringBuilder text, String other, Random random) {
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), start + 1 + random.nextInt(LONGEST_PIECE));
        int oneLater = Math.min(end, start + 1);
        int from = random.nextInt(other.length() + 1);
        switch (random.nextInt(7)) {
            case 0 -> text.setLength(start);
            case 1 -> text.delete(start, end);
            case 2 -> text.insert(start, text.substring(start, end));
            case 3 -> text.replace(start, oneLater, String.valueOf((char) random.nextInt(256)));
            case 4 -> text.replace(start, oneLater, TROUBLE.get(random.nextInt(TROUBLE.size())));
            case 5 -> text.insert(start, TROUBLE.get(random.nextInt(TROUBLE.size())));
            default -> text.insert(start, other, from, Math.min(other.length(), from + LONGEST_PIECE));
        }
    }
}
