/** Keeps unsaved work on disk, and finds it again after the program has been killed. */
@NullMarked
package life.aeon.app.recovery;

import org.jspecify.annotations.NullMarked;
