/** Reading and writing patterns: the service interface for formats, and the facade that chooses among them. */
@NullMarked
package life.aeon.api.format;

import org.jspecify.annotations.NullMarked;
