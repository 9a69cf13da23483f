package life.aeon.engine.tiles;

import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.Kernel;
import life.aeon.engine.kernel.Kernels;

/** A rule's kernels, for even and for odd generations. */
record Steps(int planes, Kernel even, Kernel odd, boolean alternates) {
    static Steps of(Rule rule) {
        boolean alternates = rule.steps().size() > 1;
        Kernel even = Kernels.of(rule.steps().get(0), rule.planes());
        Kernel odd = alternates ? Kernels.of(rule.steps().get(1), rule.planes()) : even;
        return new Steps(rule.planes(), even, odd, alternates);
    }

    /** The kernel that leads from this generation to the next. */
    Kernel kernel(long generation) {
        return (generation & 1) == 0 ? even : odd;
    }
}
