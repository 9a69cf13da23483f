/** The built-in recognizers, which look for what the libraries name. */
@NullMarked
package life.aeon.recognizers.known;

import org.jspecify.annotations.NullMarked;
