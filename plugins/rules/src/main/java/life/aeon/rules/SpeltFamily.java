package life.aeon.rules;

import java.util.Optional;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.rules.notation.Spelling;
import life.aeon.rules.notation.Spelling.Variant;

/** A family whose names are one variant of the spellings of a two-state rule. */
abstract class SpeltFamily implements RuleFamily {
    private final Variant variant;

    SpeltFamily(Variant variant) {
        this.variant = variant;
    }

    abstract Rule rule(Spelling spelling);

    @Override
    public Optional<Rule> parse(String name) {
        return Spelling.parse(name, variant, false).map(this::rule);
    }

    @Override
    public Optional<Rule> named(String name) {
        return CommonNames.spelling(name).flatMap(this::parse);
    }
}
