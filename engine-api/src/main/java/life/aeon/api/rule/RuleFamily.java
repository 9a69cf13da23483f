package life.aeon.api.rule;

import java.util.List;
import java.util.Optional;
import life.aeon.api.Extension;

/**
 * A notation for rules. Names arrive trimmed and without a grid suffix, which Aeon adds to the result. A name is tried
 * against the rule text that came with a pattern, every family's {@link #parse}, the rule folders, and last every
 * family's {@link #named}.
 */
public interface RuleFamily extends Extension {
    /**
     * The rule that this notation spells, under its canonical name; absent if the name is not in this notation. Every
     * family sees every name, so turn others' away cheaply.
     *
     * @throws life.aeon.api.AeonException with the cause, if the name is in this notation but wrong
     */
    Optional<Rule> parse(String name);

    /** A rule known by a common name, such as HighLife, over which a {@code .rule} file of that name has priority. */
    default Optional<Rule> named(String name) {
        return Optional.empty();
    }

    /**
     * The rule that the text of a {@code .rule} file defines; absent if it has no section that this family reads.
     *
     * @throws life.aeon.api.AeonException with the line and cause, if the section is wrong
     */
    default Optional<Rule> define(String name, String text) {
        return Optional.empty();
    }

    /** A few names that this family accepts, for a rule chooser to offer. */
    default List<String> examples() {
        return List.of();
    }
}
