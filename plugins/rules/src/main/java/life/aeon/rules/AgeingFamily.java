package life.aeon.rules;

import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Appearance;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.rule.Signal;
import life.aeon.rules.logic.StatePlanes;
import life.aeon.rules.logic.Verdict;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;

/** Rules such as B3/S23/A40, in which a cell's state is its age and a cell that would pass the limit dies. */
@AutoService(RuleFamily.class)
public final class AgeingFamily extends SpeltFamily {
    public AgeingFamily() {
        super(Variant.AGEING);
    }

    @Override
    public String id() {
        return "ageing";
    }

    @Override
    public String displayName() {
        return "Ageing Life";
    }

    @Override
    public List<String> examples() {
        return List.of("B3/S23/A40");
    }

    @Override
    Rule rule(Spelling spelling) {
        int limit = spelling.number();
        if (limit < 1 || limit > Pattern.MAX_STATE) {
            throw new AeonException("the age limit is from 1 to 255");
        }
        if (spelling.rule().isOn(0)) {
            throw new AeonException("an ageing rule cannot have B0");
        }
        Map<Integer, String> names = new HashMap<>();
        for (int age = 1; age <= limit; age++) {
            names.put(age, "age " + age);
        }
        return Rule.of(spelling.name(), limit + 1, circuit(Verdict.of(spelling.rule()), new StatePlanes(limit + 1)))
                .withAppearance(new Appearance(spelling.neighbourhood().lattice(), Map.of(), names, true));
    }

    private static Circuit circuit(Verdict verdict, StatePlanes cell) {
        Signal lives = verdict.given(cell.anyFrom(0)).and(cell.isLast().not());
        List<Signal> next = new ArrayList<>();
        Signal carry = Signal.TRUE;
        for (int plane = 0; plane < cell.planes(); plane++) {
            next.add(Signal.plane(plane).xor(carry).and(lives));
            carry = carry.and(Signal.plane(plane));
        }
        return Circuit.of(next);
    }
}
