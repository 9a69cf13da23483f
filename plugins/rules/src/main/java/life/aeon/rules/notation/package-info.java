/** The spellings of two-state rules of range 1, on which several families build. */
@NullMarked
package life.aeon.rules.notation;

import org.jspecify.annotations.NullMarked;
