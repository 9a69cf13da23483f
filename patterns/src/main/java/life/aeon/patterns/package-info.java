/** The libraries that come with Aeon: the catalogue of named objects, and the guided tour. */
@NullMarked
package life.aeon.patterns;

import org.jspecify.annotations.NullMarked;
