/** Collections of patterns to browse, and the names that they give to objects. */
@NullMarked
package life.aeon.api.library;

import org.jspecify.annotations.NullMarked;
