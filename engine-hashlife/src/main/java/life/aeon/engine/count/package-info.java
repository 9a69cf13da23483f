/** Long-range counting steps, computed by binary arithmetic on whole bit planes at once. */
@NullMarked
package life.aeon.engine.count;

import org.jspecify.annotations.NullMarked;
