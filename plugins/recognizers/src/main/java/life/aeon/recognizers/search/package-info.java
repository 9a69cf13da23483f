/** Soup search: runs seeded soups until they settle, on all cores, and counts the objects in their ash. */
@NullMarked
package life.aeon.recognizers.search;

import org.jspecify.annotations.NullMarked;
