package life.aeon.examples.epidemic;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.rule.Signal;

/**
 * Epidemic1 to Epidemic8. A susceptible cell with at least that many infected neighbours falls ill, and a generation
 * later it has recovered for good.
 */
@AutoService(RuleFamily.class)
public final class EpidemicFamily implements RuleFamily {
    @Override
    public String id() {
        return "epidemic";
    }

    @Override
    public List<String> examples() {
        return List.of("Epidemic1", "Epidemic2");
    }

    @Override
    public Optional<Rule> parse(String name) {
        if (!name.matches("(?i)epidemic\\d")) {
            return Optional.empty();
        }
        int threshold = name.charAt(name.length() - 1) - '0';
        if (threshold < 1 || threshold > 8) {
            throw new AeonException("an infection takes from 1 to 8 infected neighbours");
        }
        Appearance appearance = Appearance.PLAIN
                .withStateNames(Map.of(0, "empty", 1, "susceptible", 2, "infected", 3, "recovered"))
                .withColours(Map.of(1, 0x4C9BE8, 2, 0xE8453C, 3, 0x58B368));
        return Optional.of(Rule.of("Epidemic" + threshold, 4, step(threshold)).withAppearance(appearance));
    }

    /** The step in terms of a state's two bits: susceptible is 01, infected 10 and recovered 11. */
    private static Circuit step(int threshold) {
        Signal low = Signal.plane(0);
        Signal high = Signal.plane(1);
        Signal susceptible = low.and(high.not());
        Signal infected = high.and(low.not());
        Signal fallsIll = susceptible.and(atLeast(threshold, infected));
        return Circuit.of(List.of(low.or(high).and(fallsIll.not()), high.or(fallsIll)));
    }

    /** Set where the signal is set in at least so many of the nine nearest cells. */
    private static Signal atLeast(int count, Signal signal) {
        Signal[] reached = new Signal[count + 1];
        Arrays.fill(reached, Signal.FALSE);
        reached[0] = Signal.TRUE;
        for (int cell = 0; cell < 9; cell++) {
            Signal neighbour = signal.at(cell % 3 - 1, cell / 3 - 1);
            for (int n = count; n > 0; n--) {
                reached[n] = reached[n].or(reached[n - 1].and(neighbour));
            }
        }
        return reached[count];
    }
}
