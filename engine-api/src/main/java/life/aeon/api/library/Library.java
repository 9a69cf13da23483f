package life.aeon.api.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Rule;

/**
 * Look-up across several libraries, in which the earlier wins and an unreadable one is passed over. Safe to share between threads. The first look-up may
 * read files, so keep it off the event thread; and keep the instance, since it holds the index of apgcodes.
 */
public final class Library {
    private static final String LIFE = "B3/S23";

    private final List<PatternLibrary> libraries;
    private final Map<Scope, Map<String, LibraryEntry>> byCode = new ConcurrentHashMap<>();

    /** One library in one rule. Each is indexed only when those before it have no answer. */
    private record Scope(int library, String rule) {}

    public Library(List<PatternLibrary> libraries) {
        this.libraries = List.copyOf(libraries);
    }

    /** The entry with this name or alias, whatever its case, spaces and punctuation. Costs a pass over the names. */
    public Optional<LibraryEntry> byName(String name) {
        String wanted = fold(name);
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        // A folder lists files by their own names, and learns the names stated inside them only when asked for a rule.
        Optional<LibraryEntry> listed = firstCalled(wanted, PatternLibrary::entries);
        return listed.isPresent() ? listed : firstCalled(wanted, library -> library.known(LIFE));
    }

    private Optional<LibraryEntry> firstCalled(String folded, Function<PatternLibrary, List<LibraryEntry>> list) {
        for (PatternLibrary library : libraries) {
            for (LibraryEntry entry : readable(library, list)) {
                if (isCalled(entry, folded)) {
                    return Optional.of(entry);
                }
            }
        }
        return Optional.empty();
    }

    /** The entry that names this object in this rule, on any grid. A hash look-up after the first call. */
    public Optional<LibraryEntry> byApgcode(Rule rule, String apgcode) {
        for (int library = 0; library < libraries.size(); library++) {
            LibraryEntry entry = byCode.computeIfAbsent(new Scope(library, withoutGrid(rule)), this::indexCodes)
                    .get(apgcode);
            if (entry != null) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** The name of the entry that {@link #byApgcode} finds. */
    public Optional<String> nameOf(Rule rule, String apgcode) {
        return byApgcode(rule, apgcode).map(LibraryEntry::name);
    }

    /** Every entry that has facts in this rule, on any grid. */
    public List<LibraryEntry> known(Rule rule) {

        List<LibraryEntry> known = new ArrayList<>();
        for (PatternLibrary library : libraries) {
            known.addAll(readable(library, source -> source.known(withoutGrid(rule))));
        }
        return known;
    }

    /** The letters and digits of a name in lower case, which is the form in which names are compared. */
    public static String fold(String name) {
        StringBuilder folded = new StringBuilder(name.length());
        for (int index = 0; index < name.length(); index++) {
            char letter = name.charAt(index);
            if (Character.isLetterOrDigit(letter) || Character.isSurrogate(letter)) {
                folded.append(Character.toLowerCase(letter));
            }
        }
        return folded.toString();
    }

    private static List<LibraryEntry> readable(
            PatternLibrary library, Function<PatternLibrary, List<LibraryEntry>> list) {
        try {
            return list.apply(library);
        } catch (AeonException unreadable) {
            // A folder on a disk that is unplugged must not stop every census. The browser shows the reason.
            return List.of();
        }
    }

    private static boolean isCalled(LibraryEntry entry, String folded) {
        for (String alias : entry.aliases()) {
            if (fold(alias).equals(folded)) {
                return true;
            }
        }
        return fold(entry.name()).equals(folded);
    }

    private Map<String, LibraryEntry> indexCodes(Scope scope) {
        Map<String, LibraryEntry> index = new HashMap<>();
        for (LibraryEntry entry : readable(libraries.get(scope.library()), library -> library.known(scope.rule()))) {
            // An oversized object's code gives only its period or population, so it identifies nothing.
            entry.facts()
                    .flatMap(Facts::apgcode)
                    .filter(code -> !code.startsWith("ov_"))
                    .ifPresent(code -> index.putIfAbsent(code, entry));
        }
        return index;
    }

    private static String withoutGrid(Rule rule) {
        return rule.name()
                .substring(0, rule.name().length() - rule.topology().suffix().length());
    }
}
