/** The workbench's side of plugin hosting: the manager panel, and the watch on the event thread. */
@NullMarked
package life.aeon.app.pluginmanager;

import org.jspecify.annotations.NullMarked;
