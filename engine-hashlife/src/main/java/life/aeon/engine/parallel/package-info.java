/** Threads for engines that work in many short rounds. */
@NullMarked
package life.aeon.engine.parallel;

import org.jspecify.annotations.NullMarked;
