/** The window, put together from the packages below this one. */
@NullMarked
package life.aeon.app.workbench;

import org.jspecify.annotations.NullMarked;
