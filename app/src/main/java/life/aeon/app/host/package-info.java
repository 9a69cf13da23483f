/** One start of Aeon, as the command line and the workbench both see it: its options, plugins and inputs. No Swing. */
@NullMarked
package life.aeon.app.host;

import org.jspecify.annotations.NullMarked;
