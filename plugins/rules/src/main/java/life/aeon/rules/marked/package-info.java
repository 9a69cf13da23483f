/** The sets of marking states that can be added to a two-state rule. */
@NullMarked
package life.aeon.rules.marked;

import org.jspecify.annotations.NullMarked;
