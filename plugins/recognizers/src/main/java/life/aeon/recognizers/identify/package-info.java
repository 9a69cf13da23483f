/** Working out what a whole pattern does. */
@NullMarked
package life.aeon.recognizers.identify;

import org.jspecify.annotations.NullMarked;
