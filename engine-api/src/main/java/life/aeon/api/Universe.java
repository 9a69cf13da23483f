package life.aeon.api;

import java.math.BigInteger;
import java.util.List;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;

/**
 * Everything that a pattern file holds: cells under a rule at a generation.
 *
 * @param comments lines of text, without any format's comment markers
 */
public record Universe(Pattern pattern, Rule rule, BigInteger generation, List<String> comments) {
    public Universe {
        comments = List.copyOf(comments);
    }

    /** A universe at generation 0 with no comments. */
    public Universe(Pattern pattern, Rule rule) {
        this(pattern, rule, BigInteger.ZERO, List.of());
    }

    public Universe withPattern(Pattern newPattern) {
        return new Universe(newPattern, rule, generation, comments);
    }

    public Universe withRule(Rule newRule) {
        return new Universe(pattern, newRule, generation, comments);
    }

    public Universe withGeneration(BigInteger newGeneration) {
        return new Universe(pattern, rule, newGeneration, comments);
    }

    public Universe withComments(List<String> newComments) {
        return new Universe(pattern, rule, generation, newComments);
    }
}
