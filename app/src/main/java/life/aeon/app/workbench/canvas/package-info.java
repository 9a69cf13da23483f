/** The canvas: its painting, its tools and what the mouse does on it. */
@NullMarked
package life.aeon.app.workbench.canvas;

import org.jspecify.annotations.NullMarked;
