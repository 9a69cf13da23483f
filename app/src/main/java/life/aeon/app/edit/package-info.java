/** What can be done to a document: edits, goals to run until, and bookmarks. Nothing here needs a display. */
@NullMarked
package life.aeon.app.edit;

import org.jspecify.annotations.NullMarked;
