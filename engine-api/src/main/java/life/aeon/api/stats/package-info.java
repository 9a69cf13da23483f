/** Measures of a universe, which serve as CSV columns and as chart series alike. */
@NullMarked
package life.aeon.api.stats;

import org.jspecify.annotations.NullMarked;
