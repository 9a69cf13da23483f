/** HashLife: the memoized recursion, taken a batch at a time on any number of threads. */
@NullMarked
package life.aeon.engine.hashlife;

import org.jspecify.annotations.NullMarked;
