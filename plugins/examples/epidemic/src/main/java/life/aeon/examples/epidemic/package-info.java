/** An example rule family. */
@NullMarked
package life.aeon.examples.epidemic;

import org.jspecify.annotations.NullMarked;
