/** Code that steps strips of cells, derived at run time from a rule's description. */
@NullMarked
package life.aeon.engine.kernel;

import org.jspecify.annotations.NullMarked;
