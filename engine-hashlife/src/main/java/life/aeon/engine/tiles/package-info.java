/**
 * The engine for chaos, and the stepper for small patterns. Cells live in a sparse grid of tiles. A pass takes the
 * rows that may change through up to six generations in a kernel, several tiles at a time; everything else sleeps, and
 * spaceships far from anything leave the grid and move by arithmetic.
 */
@NullMarked
package life.aeon.engine.tiles;

import org.jspecify.annotations.NullMarked;
