/** The entry point {@link life.aeon.api.Aeon}, and what every extension point shares. */
@NullMarked
package life.aeon.api;

import org.jspecify.annotations.NullMarked;
