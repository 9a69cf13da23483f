package life.aeon.patterns;

import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import life.aeon.api.library.Facts;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.library.PatternLibrary;
import life.aeon.api.recognition.Kind;

/** The named objects of Life, from {@code catalogue.tsv}. */
@AutoService(PatternLibrary.class)
public final class Catalogue implements PatternLibrary {
    /** Holds the entries, so that they are read on first use. */
    private static final class Loaded {
        static final List<LibraryEntry> ENTRIES = read();
    }

    @Override
    public String id() {
        return "catalogue";
    }

    @Override
    public String displayName() {
        return "Catalogue";
    }

    @Override
    public List<LibraryEntry> entries() {
        return Loaded.ENTRIES;
    }

    private static List<LibraryEntry> read() {
        List<LibraryEntry> entries = new ArrayList<>();
        for (Row row : Row.readAll("catalogue.tsv")) {
            Facts facts = facts(row);
            String aliases = row.text("aliases");
            String lifespan = row.text("lifespan");
            entries.add(new LibraryEntry(
                    row.text("name"),
                    aliases.isEmpty() ? List.of() : List.of(aliases.split(";", -1)),
                    shelf(facts),
                    row.text("description"),
                    Optional.of(facts),
                    lifespan.isEmpty() ? Optional.empty() : Optional.of(new BigInteger(lifespan)),
                    row::open));
        }
        return List.copyOf(entries);
    }

    private static Facts facts(Row row) {
        String frequency = row.text("frequency");
        String year = row.text("year");
        return new Facts(
                Row.RULE,
                Kind.valueOf(row.text("kind").toUpperCase(Locale.ROOT).replace('-', '_')),
                !row.text("composite").isEmpty(),
                row.number("period"),
                row.number("dx"),
                row.number("dy"),
                row.optional("apgcode"),
                frequency.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(frequency)),
                row.optional("discoverer"),
                year.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(year)));
    }

    private static String shelf(Facts facts) {
        if (facts.composite()) {
            return "Composites";
        }
        return switch (facts.kind()) {
            case STILL_LIFE -> "Still lifes";
            case OSCILLATOR -> "Oscillators";
            case SPACESHIP -> "Spaceships";
            case GUN -> "Guns";
            case METHUSELAH -> "Methuselahs";
            case GROWING -> "Other growth";
            default -> "Puffers and rakes";
        };
    }
}
