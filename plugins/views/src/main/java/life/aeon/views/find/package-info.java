/** The search for a pattern inside another. */
@NullMarked
package life.aeon.views.find;

import org.jspecify.annotations.NullMarked;
