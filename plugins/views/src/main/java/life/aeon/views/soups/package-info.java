/** The soup-search panel. */
@NullMarked
package life.aeon.views.soups;

import org.jspecify.annotations.NullMarked;
