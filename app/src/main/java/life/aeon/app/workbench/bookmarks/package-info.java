/** Making, listing and visiting bookmarks. */
@NullMarked
package life.aeon.app.workbench.bookmarks;

import org.jspecify.annotations.NullMarked;
