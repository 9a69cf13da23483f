/** Conformance tests for plugin authors to extend, and the naive stepper that they trust. */
@NullMarked
package life.aeon.testkit;

import org.jspecify.annotations.NullMarked;
