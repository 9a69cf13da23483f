/**
 * SkewLife: HashLife on cubes of space-time that do not overlap.
 *
 * <p>In a frame that moves one cell north-west each generation, a cell depends only on cells at its own place or up to
 * two to the west and north. So a cube of space-time is determined by three faces: its bottom, the two columns to its
 * west and the two rows to its north. It determines three more, top, east and south, which are the inputs of its
 * neighbours. Each face is a quadtree, and a cube is eight cubes of half the side.
 */
@NullMarked
package life.aeon.engine.skew;

import org.jspecify.annotations.NullMarked;
