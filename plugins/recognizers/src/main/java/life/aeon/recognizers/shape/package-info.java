/** Small flat bitmaps, and cutting cells into connected pieces. */
@NullMarked
package life.aeon.recognizers.shape;

import org.jspecify.annotations.NullMarked;
