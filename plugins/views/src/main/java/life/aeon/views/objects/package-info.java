/** Commands that act on whole objects: select, follow and rephase. */
@NullMarked
package life.aeon.views.objects;

import org.jspecify.annotations.NullMarked;
