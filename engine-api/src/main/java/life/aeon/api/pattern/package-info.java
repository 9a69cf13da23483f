/** The immutable quadtree of cells, and its geometry. x grows to the right and y downward. */
@NullMarked
package life.aeon.api.pattern;

import org.jspecify.annotations.NullMarked;
