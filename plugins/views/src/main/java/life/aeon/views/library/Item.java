package life.aeon.views.library;

import java.nio.file.Path;
import java.util.Optional;
import life.aeon.api.library.LibraryEntry;

/** One line of the browser. */
sealed interface Item {
    /**
     * A line that opens and closes.
     *
     * @param key unique among headings
     * @param note how many patterns it has, or why it has none
     * @param folder present if the user added it, and so may remove it
     */
    record Heading(String key, String title, String note, int depth, boolean open, Optional<Path> folder)
            implements Item {}

    /** A pattern, with its name and all its searchable text already folded for comparison. */
    record Pattern(LibraryEntry entry, String detail, String foldedName, String foldedText) implements Item {}
}
