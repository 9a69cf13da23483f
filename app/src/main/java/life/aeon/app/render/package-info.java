/** Turns patterns into pixels. It needs no display, and its cost follows the pixels, never the population. */
@NullMarked
package life.aeon.app.render;

import org.jspecify.annotations.NullMarked;
