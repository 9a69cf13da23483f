/** Rules read from {@code .rule} files: transition tables and trees. */
@NullMarked
package life.aeon.rules.table;

import org.jspecify.annotations.NullMarked;
