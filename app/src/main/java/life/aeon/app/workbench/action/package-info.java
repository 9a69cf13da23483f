/** Actions, and the three ways to reach each of them: a menu, the command palette and its keys. */
@NullMarked
package life.aeon.app.workbench.action;

import org.jspecify.annotations.NullMarked;
