/**
 * The engine for bounded grids and for long-range rules. It keeps a sparse set of tiles, and advances each in a window
 * that is pieced together from the tiles around it as the topology dictates.
 */
@NullMarked
package life.aeon.engine.grid;

import org.jspecify.annotations.NullMarked;
