/** Counting and listing the objects of a snapshot. */
@NullMarked
package life.aeon.recognizers.census;

import org.jspecify.annotations.NullMarked;
