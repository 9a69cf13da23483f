/** Censuses of seeded random soups, compatible with apgsearch's. */
@NullMarked
package life.aeon.api.search;

import org.jspecify.annotations.NullMarked;
