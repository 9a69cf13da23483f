/** Loads users' plugin JARs, and keeps their failures from spreading. No Swing. */
@NullMarked
package life.aeon.app.plugin;

import org.jspecify.annotations.NullMarked;
