/** Separating cells into periodic objects, by running them. */
@NullMarked
package life.aeon.recognizers.separation;

import org.jspecify.annotations.NullMarked;
