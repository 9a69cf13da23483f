/** The arrangement of panels around the canvas, on Modern Docking, and its memory from one start to the next. */
@NullMarked
package life.aeon.app.workbench.dock;

import org.jspecify.annotations.NullMarked;
