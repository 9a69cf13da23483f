/** Pictures and animations of a pattern, as PNG and GIF files. */
@NullMarked
package life.aeon.app.export;

import org.jspecify.annotations.NullMarked;
