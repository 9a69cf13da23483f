/** Numbers and tables as people type and read them, the same in every part of Aeon. */
@NullMarked
package life.aeon.api.text;

import org.jspecify.annotations.NullMarked;
