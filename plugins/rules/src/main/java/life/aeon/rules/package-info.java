/** The built-in rule families of range 1 that are spelt out in their names. */
@NullMarked
package life.aeon.rules;

import org.jspecify.annotations.NullMarked;
