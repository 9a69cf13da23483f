package life.aeon.rules;

import java.util.Optional;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;
import org.jspecify.annotations.Nullable;

/** A family whose names are one variant of the spellings of a two-state rule. */
abstract class SpeltFamily implements RuleFamily {
    private final Variant variant;

    /** Finding a circuit takes milliseconds, and most files name the same rule as the one before. */
    private @Nullable Rule latest;

    SpeltFamily(Variant variant) {
        this.variant = variant;
    }

    abstract Rule rule(Spelling spelling);

    @Override
    public Optional<Rule> parse(String name) {
        return Spelling.parse(name, variant, false).map(this::latestOrNew);
    }

    private synchronized Rule latestOrNew(Spelling spelling) {
        Rule rule = latest;
        if (rule == null || !rule.name().equals(spelling.name())) {
            rule = rule(spelling);
            latest = rule;
        }
        return rule;
    }

    @Override
    public Optional<Rule> named(String name) {
        return CommonNames.spelling(name).flatMap(this::parse);
    }
}
