/** Rules, the descriptions of a step from which engines derive their kernels, and the families that parse them. */
@NullMarked
package life.aeon.api.rule;

import org.jspecify.annotations.NullMarked;
