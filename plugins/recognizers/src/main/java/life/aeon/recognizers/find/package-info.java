/** Finding the occurrences of given patterns. */
@NullMarked
package life.aeon.recognizers.find;

import org.jspecify.annotations.NullMarked;
