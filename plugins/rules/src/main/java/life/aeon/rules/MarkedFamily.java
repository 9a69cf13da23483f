package life.aeon.rules;

import com.google.auto.service.AutoService;
import com.google.common.base.Ascii;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.rules.logic.Transitions;
import life.aeon.rules.logic.Verdict;
import life.aeon.rules.marked.History;
import life.aeon.rules.marked.Investigator;
import life.aeon.rules.marked.Marking;
import life.aeon.rules.marked.Super;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;

/** Any two-state rule with the suffix History, Super or Investigator, which adds states that mark up a pattern. */
@AutoService(RuleFamily.class)
public final class MarkedFamily implements RuleFamily {
    static final List<String> SUFFIXES = List.of("History", "Super", "Investigator");

    @Override
    public String id() {
        return "marked";
    }

    @Override
    public String displayName() {
        return "History, Super and Investigator";
    }

    @Override
    public Optional<Rule> parse(String name) {
        return find(name, false);
    }

    @Override
    public Optional<Rule> named(String name) {
        return find(name, true);
    }

    @Override
    public List<String> examples() {
        return List.of("LifeHistory", "LifeSuper", "LifeInvestigator", "B36/S23History");
    }

    private static Optional<Rule> find(String name, boolean byCommonName) {
        for (String suffix : SUFFIXES) {
            int start = name.length() - suffix.length();
            if (start > 0 && Ascii.equalsIgnoreCase(name.substring(start), suffix)) {
                String base = name.substring(0, start).strip();
                return (byCommonName ? CommonNames.spelling(base) : Optional.of(base))
                        .flatMap(spelt -> Spelling.parse(spelt, Variant.PLAIN, true))
                        .map(spelling -> rule(spelling, suffix));
            }
        }
        return Optional.empty();
    }

    private static Rule rule(Spelling base, String suffix) {
        List<Transitions> stored = base.rule().onDeadBackground();
        if (stored.size() > 1) {
            throw new AeonException(suffix + " cannot mark a B0 rule whose background alternates");
        }
        Marking marking = switch (suffix) {
            case "History" -> new History();
            case "Super" -> new Super();
            default -> new Investigator();
        };
        Verdict verdict = Verdict.of(stored.get(0));
        return Rule.of(
                        base.nameBeforeMarking() + suffix,
                        marking.states(),
                        marking.circuit(verdict, base.neighbourhood()))
                .withAppearance(
                        marking.appearance().withLattice(base.neighbourhood().lattice()))
                .withPlain(new LifeLikeFamily().rule(base), marking.liveStates());
    }
}
