/** Threads for engines: for many short rounds, and for long chores that a cancellation need not wait for. */
@NullMarked
package life.aeon.engine.parallel;

import org.jspecify.annotations.NullMarked;
