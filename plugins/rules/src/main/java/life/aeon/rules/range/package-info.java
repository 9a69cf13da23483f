/** Rules that count neighbours over a long range: Larger than Life and its higher-range outer-totalistic kin. */
@NullMarked
package life.aeon.rules.range;

import org.jspecify.annotations.NullMarked;
