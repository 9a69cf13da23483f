/** The commands and the form that export pictures from the window. */
@NullMarked
package life.aeon.app.workbench.export;

import org.jspecify.annotations.NullMarked;
