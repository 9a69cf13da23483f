/** The components, wording and background work that the views share. */
@NullMarked
package life.aeon.views.parts;

import org.jspecify.annotations.NullMarked;
