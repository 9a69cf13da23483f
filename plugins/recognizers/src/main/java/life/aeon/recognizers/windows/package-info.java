/** Counting and listing by overlapping squares of a quadtree, at the cost of distinct nodes. */
@NullMarked
package life.aeon.recognizers.windows;

import org.jspecify.annotations.NullMarked;
