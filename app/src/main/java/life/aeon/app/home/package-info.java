/** Where Aeon is installed, and the user's own folders and settings. */
@NullMarked
package life.aeon.app.home;

import org.jspecify.annotations.NullMarked;
