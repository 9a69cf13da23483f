package life.aeon.engine.hashlife;

import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernels;

/** When an engine keeps opposed streams of ships in separate layers. */
public enum Layering {
    NEVER,
    ALWAYS,
    /** Once a sample of the engine's own work shows that such streams are what it spends its time on. */
    WHEN_USEFUL;

    /** Layers are bit planes of one bit, stepped by a compiled kernel. */
    static boolean suits(Rule rule) {
        return rule.states() == 2 && Kernels.isCompiled(rule);
    }
}
