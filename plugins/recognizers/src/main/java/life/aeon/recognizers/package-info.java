/** The analyst, which puts the packages below behind the recognition API. */
@NullMarked
package life.aeon.recognizers;

import org.jspecify.annotations.NullMarked;
