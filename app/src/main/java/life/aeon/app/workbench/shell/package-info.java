/** What every part of the window stands on: theme, icons, messages, questions, preferences and background tasks. */
@NullMarked
package life.aeon.app.workbench.shell;

import org.jspecify.annotations.NullMarked;
