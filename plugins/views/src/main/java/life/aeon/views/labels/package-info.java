/** Names drawn on the canvas: live labels, and the name under the pointer. */
@NullMarked
package life.aeon.views.labels;

import org.jspecify.annotations.NullMarked;
