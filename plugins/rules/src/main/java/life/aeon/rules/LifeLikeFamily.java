package life.aeon.rules;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.rule.Step;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.logic.Verdict;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;

/** Every two-state rule of range 1: by counts, Hensel's letters, MAP or Wolfram's numbers, with or without B0. */
@AutoService(RuleFamily.class)
public final class LifeLikeFamily extends SpeltFamily {
    public LifeLikeFamily() {
        super(Variant.PLAIN);
    }

    @Override
    public String id() {
        return "life-like";
    }

    @Override
    public String displayName() {
        return "Life-like";
    }

    @Override
    public List<String> examples() {
        return List.of("B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B2-a/S12", "B2/S34H", "B13/S012V", "W110");
    }

    @Override
    Rule rule(Spelling spelling) {
        List<Transitions> stored = spelling.rule().onDeadBackground();
        Step[] steps = new Step[stored.size()];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = Verdict.of(stored.get(i)).circuit();
        }
        List<String> markedNames = new ArrayList<>();
        if (steps.length == 1) {
            String base = spelling.nameBeforeMarking();
            for (String suffix : MarkedFamily.SUFFIXES) {
                markedNames.add(base + suffix);
            }
        }
        return Rule.of(spelling.name(), 2, steps)
                .withAppearance(
                        Appearance.PLAIN.withLattice(spelling.neighbourhood().lattice()))
                .withMarkedNames(markedNames);
    }
}
