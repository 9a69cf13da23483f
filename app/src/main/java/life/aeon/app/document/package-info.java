/** An open pattern with its history, its timeline and the thread that runs it. Nothing here needs a display. */
@NullMarked
package life.aeon.app.document;

import org.jspecify.annotations.NullMarked;
