/** The default engine, which measures the others as a run goes on and moves the pattern to the fastest. */
@NullMarked
package life.aeon.engine.auto;

import org.jspecify.annotations.NullMarked;
