/** Turns truth tables into small circuits. */
@NullMarked
package life.aeon.rules.logic;

import org.jspecify.annotations.NullMarked;
