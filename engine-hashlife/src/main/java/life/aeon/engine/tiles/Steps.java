package life.aeon.engine.tiles;

import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.StackKernel;
import life.aeon.engine.kernel.StackKernels;

/** A rule's kernels, for even and for odd generations. */
record Steps(int planes, StackKernel even, StackKernel odd, boolean alternates) {
    static Steps of(Rule rule) {
        boolean alternates = rule.steps().size() > 1;
        StackKernel even = StackKernels.of(rule.steps().get(0), rule.planes());
        StackKernel odd = alternates ? StackKernels.of(rule.steps().get(1), rule.planes()) : even;
        return new Steps(rule.planes(), even, odd, alternates);
    }

    /** The kernel that leads from this generation to the next. */
    StackKernel kernel(long generation) {
        return (generation & 1) == 0 ? even : odd;
    }
}
