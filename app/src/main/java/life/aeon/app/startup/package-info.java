/** Makes the JVM start quickly. */
@NullMarked
package life.aeon.app.startup;

import org.jspecify.annotations.NullMarked;
