/** The report on one pattern, with its animated preview. */
@NullMarked
package life.aeon.views.inspector;

import org.jspecify.annotations.NullMarked;
