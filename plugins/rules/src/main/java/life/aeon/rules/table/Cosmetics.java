package life.aeon.rules.table;

import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import life.aeon.api.rule.Appearance;

/** The {@code @COLORS} and {@code @NAMES} sections. A line that makes no sense never stops a rule from running. */
final class Cosmetics {
    private static final int CHANNELS = 3;

    private Cosmetics() {}

    static Appearance of(RuleFile file, int states) {
        Map<Integer, Integer> colours = new HashMap<>();
        Map<Integer, String> names = new HashMap<>();
        file.firstOf("@COLORS").ifPresent(section -> readColours(section, states, colours));
        file.firstOf("@NAMES").ifPresent(section -> readNames(section, states, names));
        return Appearance.PLAIN.withColours(colours).withStateNames(names);
    }

    /** A line is a state and its colour, or the two ends of a gradient over the live states. */
    private static void readColours(Section section, int states, Map<Integer, Integer> colours) {
        while (section.advance()) {
            int[] numbers = section.words().stream()
                    .map(Ints::tryParse)
                    .dropWhile(Objects::isNull)
                    .takeWhile(Objects::nonNull)
                    .mapToInt(number -> Math.clamp(number, 0, 255))
                    .toArray();
            if (numbers.length == 2 * CHANNELS) {
                for (int state = 1; state < states; state++) {
                    colours.put(state, blend(numbers, 0, CHANNELS, (state - 1.0) / Math.max(1, states - 2)));
                }
            } else if (numbers.length > CHANNELS && numbers[0] < states) {
                colours.put(numbers[0], blend(numbers, 1, 1, 0));
            }
        }
    }

    private static int blend(int[] channels, int from, int to, double share) {
        int colour = 0;
        for (int i = 0; i < CHANNELS; i++) {
            colour =
                    colour << Byte.SIZE | (int) Math.round(channels[from + i] * (1 - share) + channels[to + i] * share);
        }
        return colour;
    }

    private static void readNames(Section section, int states, Map<Integer, String> names) {
        while (section.advance()) {
            String[] parts = section.line().split("\\s+", 2);
            Integer state = Ints.tryParse(parts[0]);
            if (state != null && state >= 0 && state < states && parts.length == 2) {
                names.put(state, parts[1]);
            }
        }
    }
}
