/** The built-in pattern formats. */
@NullMarked
package life.aeon.formats;

import org.jspecify.annotations.NullMarked;
