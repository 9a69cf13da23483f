/** What the text formats share: finding the pattern in a text, reading and writing characters, and headings. */
@NullMarked
package life.aeon.formats.text;

import org.jspecify.annotations.NullMarked;
