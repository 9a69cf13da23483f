/** The browser over the catalogue, the tour and the user's folders. */
@NullMarked
package life.aeon.views.library;

import org.jspecify.annotations.NullMarked;
