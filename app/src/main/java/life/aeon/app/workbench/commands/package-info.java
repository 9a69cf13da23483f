/** The built-in actions, a class to a menu. */
@NullMarked
package life.aeon.app.workbench.commands;

import org.jspecify.annotations.NullMarked;
