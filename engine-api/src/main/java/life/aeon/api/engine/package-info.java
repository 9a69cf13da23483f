/** The service interfaces for advancing patterns. */
@NullMarked
package life.aeon.api.engine;

import org.jspecify.annotations.NullMarked;
