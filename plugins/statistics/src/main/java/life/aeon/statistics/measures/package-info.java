/** The built-in statistics, and the other measurements behind the panels. Nothing here needs a display. */
@NullMarked
package life.aeon.statistics.measures;

import org.jspecify.annotations.NullMarked;
