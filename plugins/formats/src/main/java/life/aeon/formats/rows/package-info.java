/** Converts between quadtrees and runs of cells in reading order, at a cost that follows runs and never cells. */
@NullMarked
package life.aeon.formats.rows;

import org.jspecify.annotations.NullMarked;
