/**
 * Saying what is in a pattern: the {@link life.aeon.api.recognition.Analyst} that callers ask, the {@link
 * life.aeon.api.recognition.Recognizer} that plugins add, and their answers.
 */
@NullMarked
package life.aeon.api.recognition;

import org.jspecify.annotations.NullMarked;
