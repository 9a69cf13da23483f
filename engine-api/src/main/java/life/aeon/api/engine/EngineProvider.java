package life.aeon.api.engine;

import java.util.Optional;
import life.aeon.api.Extension;
import life.aeon.api.Universe;
import life.aeon.api.rule.Rule;

/** An algorithm that advances patterns. */
public interface EngineProvider extends Extension {
    /** Whether this algorithm runs the rule, on the rule's topology. Cheap. */
    boolean supports(Rule rule);

    /** Opens an engine for a rule that it supports, with cells that the rule allows. */
    Engine open(Universe start, EngineOptions options);

    /** A cheap stepper for a rule that it supports, if this algorithm has one. */
    default Optional<Stepper> stepper(Rule rule, EngineOptions options) {
        return Optional.empty();
    }
}
