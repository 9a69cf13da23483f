package life.aeon.engine.tiles;

import life.aeon.api.rule.Rule;
import life.aeon.engine.kernel.StackKernel;
import life.aeon.engine.kernel.StackKernels;

/** A rule's kernels, for even and for odd generations. */
record Steps(int planes, StackKernel even, StackKernel odd, boolean alternates) {
    static Steps of(Rule rule) {
        boolean alternates = rule.steps().size() > 1;
        StackKernel even = StackKernels.of(rule.steps().getFirst(), rule.planes());
        StackKernel odd = alternates ? StackKernels.of(rule.steps().get(1), rule.planes()) : even;
        return new Steps(rule.planes(), even, odd, alternates);
    }

    /** Advances the stack in {@code first} from a generation, and returns whichever array then holds it. */
    long[] step(long[] first, long[] second, int rows, long generation, int count) {
        if (!alternates) {
            even.step(first, second, rows, count);
        } else {
            for (int done = 0; done < count; done++) {
                StackKernel kernel = ((generation + done) & 1) == 0 ? even : odd;
                kernel.step(done % 2 == 0 ? first : second, done % 2 == 0 ? second : first, rows, 1);
            }
        }
        return count % 2 == 0 ? first : second;
    }
}
