/**
 * What plugins add to the workbench: panels, canvas overlays, canvas tools and commands. Only the workbench loads this
 * package, so runs without a display never touch Swing.
 *
 * <p>Unless a method says otherwise, it is called on Swing's event thread and must return within a few milliseconds;
 * longer work goes through {@link life.aeon.api.ui.Workspace#start}. An extension that throws is reported by name, and
 * the rest of the workbench carries on.
 */
@NullMarked
package life.aeon.api.ui;

import org.jspecify.annotations.NullMarked;
