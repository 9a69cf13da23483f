package life.aeon.api.library;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;

/**
 * One pattern of a library. Immutable. All of its text is shown as plain text.
 *
 * @param shelf the heading under which a browser lists it: {@code Still lifes}
 * @param facts present where the name stands for these very cells, and absent for a mere example
 * @param destination a generation worth going to, such as the one at which a methuselah settles
 * @param source reads the cells; see {@link #open}
 */
public record LibraryEntry(
        String name,
        List<String> aliases,
        String shelf,
        String description,
        Optional<Facts> facts,
        Optional<BigInteger> destination,
        BiFunction<Aeon, Progress, Universe> source) {
    public LibraryEntry {
        aliases = List.copyOf(aliases);
    }

    /** An entry with no aliases, facts or destination. */
    public LibraryEntry(String name, String shelf, String description, BiFunction<Aeon, Progress, Universe> source) {
        this(name, List.of(), shelf, description, Optional.empty(), Optional.empty(), source);
    }

    /**
     * Reads the pattern anew. That may mean a large file, so keep it off the event thread.
     *
     * @throws life.aeon.api.AeonException if it cannot be read
     */
    public Universe open(Aeon aeon, Progress progress) {
        return source.apply(aeon, progress);
    }

    /** Reads the pattern with nobody watching. */
    public Universe open(Aeon aeon) {
        return open(aeon, Progress.NONE);
    }
}
