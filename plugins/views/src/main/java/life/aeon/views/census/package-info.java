/** The census table. */
@NullMarked
package life.aeon.views.census;

import org.jspecify.annotations.NullMarked;
