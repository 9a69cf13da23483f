package life.aeon.patterns;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.library.PatternLibrary;
import life.aeon.api.text.IntegerExpression;

/** The steps of the guided tour, from {@code tour.tsv}. The first, "Welcome", is what the first start shows. */
@AutoService(PatternLibrary.class)
public final class Tour implements PatternLibrary {
    /** Holds the steps, so that they are read on first use. */
    private static final class Loaded {
        static final List<LibraryEntry> STEPS =
                Row.readAll("tour.tsv").stream().map(Tour::step).toList();
    }

    @Override
    public String id() {
        return "tour";
    }

    @Override
    public String displayName() {
        return "Guided tour";
    }

    @Override
    public List<LibraryEntry> entries() {
        return Loaded.STEPS;
    }

    private static LibraryEntry step(Row row) {
        return new LibraryEntry(
                row.text("name"),
                List.of(),
                "",
                row.text("description"),
                Optional.empty(),
                row.optional("destination").map(IntegerExpression::parse),
                row::open);
    }
}
