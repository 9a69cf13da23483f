/** The strips around the canvas: tabs, tools, timeline and status. */
@NullMarked
package life.aeon.app.workbench.bars;

import org.jspecify.annotations.NullMarked;
