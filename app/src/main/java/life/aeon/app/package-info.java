/** The program's entry point. */
@NullMarked
package life.aeon.app;

import org.jspecify.annotations.NullMarked;
