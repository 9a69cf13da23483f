/** Brings the panels, overlays, tools and commands of extensions into the window, and keeps their faults out of it. */
@NullMarked
package life.aeon.app.workbench.extension;

import org.jspecify.annotations.NullMarked;
