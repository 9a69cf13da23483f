/** The state of the window that its parts share: the tabs, their cameras, and the beat of frames. */
@NullMarked
package life.aeon.app.workbench.desk;

import org.jspecify.annotations.NullMarked;
