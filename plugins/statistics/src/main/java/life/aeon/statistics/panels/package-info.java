/** The workbench's statistics panels, which use only the plugin API. */
@NullMarked
package life.aeon.statistics.panels;

import org.jspecify.annotations.NullMarked;
