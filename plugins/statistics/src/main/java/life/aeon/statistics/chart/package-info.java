/** Draws series of numbers of any size as charts, with no display. */
@NullMarked
package life.aeon.statistics.chart;

import org.jspecify.annotations.NullMarked;
