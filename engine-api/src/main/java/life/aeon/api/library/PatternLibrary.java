package life.aeon.api.library;

import java.util.List;
import life.aeon.api.Extension;

/**
 * A collection of patterns. Its entries appear in the workbench's library, their names work as an input, and those
 * with {@link Facts} name what the recognizers find. Neither method is called on the event thread, and both are called
 * often, so a library whose lists are costly keeps them.
 */
public interface PatternLibrary extends Extension {
    /** Every entry, in the order in which to show them. Listing reads no cells. */
    List<LibraryEntry> entries();

    /**
     * The entries that give a name to something in one rule, each with its facts. Where two share an apgcode, the first wins.
     *
     * @param rule a canonical name, without a grid
     */
    default List<LibraryEntry> known(String rule) {
        return entries().stream()
                .filter(entry ->
                        entry.facts().filter(facts -> facts.rule().equals(rule)).isPresent())
                .toList();
    }
}
