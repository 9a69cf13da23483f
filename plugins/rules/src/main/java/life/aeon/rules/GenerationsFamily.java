package life.aeon.rules;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.rules.logic.Fading;
import life.aeon.rules.logic.Verdict;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;

/** Rules such as 345/2/4, in which a cell that fails to survive fades through further states. */
@AutoService(RuleFamily.class)
public final class GenerationsFamily extends SpeltFamily {
    public GenerationsFamily() {
        super(Variant.GENERATIONS);
    }

    @Override
    public String id() {
        return "generations";
    }

    @Override
    public String displayName() {
        return "Generations";
    }

    @Override
    public List<String> examples() {
        return List.of("345/2/4", "/2/3", "2/13/21");
    }

    @Override
    Rule rule(Spelling spelling) {
        int states = spelling.number();
        if (states < 2 || states > Pattern.MAX_STATE + 1) {
            throw new AeonException("a Generations rule has 2 to 256 states");
        }
        if (spelling.rule().isOn(0)) {
            throw new AeonException("a Generations rule cannot have B0");
        }
        return Rule.of(spelling.name(), states, Fading.circuit(Verdict.of(spelling.rule()), states))
                .withAppearance(
                        Appearance.PLAIN.withLattice(spelling.neighbourhood().lattice()));
    }
}
