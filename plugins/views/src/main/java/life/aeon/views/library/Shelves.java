package life.aeon.views.library;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.library.Facts;
import life.aeon.api.library.FolderLibrary;
import life.aeon.api.library.Library;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.library.PatternLibrary;
import life.aeon.views.parts.Words;

/** Everything in every library, arranged for browsing and indexed for search. Immutable, and free of Swing. */
record Shelves(List<Collection> collections) {
    static final Shelves NONE = new Shelves(List.of());
    static final String TOUR = "tour";
    static final String CATALOGUE = "catalogue";

    /** One library's patterns by shelf, where the shelf "" lies directly under its heading. */
    record Collection(
            String id, String title, Optional<Path> folder, Map<String, List<Item.Pattern>> shelves, String fault) {
        List<Item.Pattern> patterns() {
            return shelves.values().stream().flatMap(List::stream).toList();
        }
    }

    /** Lists every library, which reads folders: the tour, then the others that are built in, then the user's. */
    static Shelves read(Aeon aeon, List<Path> folders) {
        List<PatternLibrary> libraries = new ArrayList<>(aeon.extensions(PatternLibrary.class));
        Map<String, Path> added = new LinkedHashMap<>();
        for (Path folder : folders) {
            PatternLibrary library = new FolderLibrary(folder, aeon);
            added.put(library.id(), folder);
            if (libraries.stream().noneMatch(other -> other.id().equals(library.id()))) {
                // The host leaves out a folder that has gone. Listing it shows why, and lets the user remove it.
                libraries.add(library);
            }
        }
        libraries.sort(comparing((PatternLibrary library) -> !library.id().equals(TOUR))
                .thenComparing(library -> library instanceof FolderLibrary));
        return new Shelves(libraries.stream()
                .map(library -> collect(library, Optional.ofNullable(added.get(library.id()))))
                .filter(collection ->
                        collection.folder().isPresent() || !collection.shelves().isEmpty())
                .toList());
    }

    private static Collection collect(PatternLibrary library, Optional<Path> folder) {
        try {
            Map<String, List<Item.Pattern>> shelves = library.entries().stream()
                    .map(Shelves::index)
                    .collect(groupingBy(pattern -> pattern.entry().shelf(), LinkedHashMap::new, toList()));
            return new Collection(library.id(), library.displayName(), folder, shelves, "");
        } catch (AeonException unreadable) {
            return new Collection(library.id(), library.displayName(), folder, Map.of(), unreadable.getMessage());
        }
    }

    private static Item.Pattern index(LibraryEntry entry) {
        Optional<Facts> facts = entry.facts();
        String detail = facts.map(Words::behaviour).orElse(entry.shelf());
        List<String> texts = new ArrayList<>(entry.aliases());
        texts.addAll(List.of(entry.name(), entry.shelf()));
        texts.addAll(List.of(detail.split(" ", -1)));
        facts.flatMap(Facts::discoverer).ifPresent(texts::add);
        facts.ifPresent(known -> known.year().ifPresent(year -> texts.add(Integer.toString(year))));
        String code = facts.flatMap(Facts::apgcode).map(text -> text + " ").orElse("");
        String folded = String.join(" ", texts.stream().map(Library::fold).toList());
        return new Item.Pattern(entry, detail, Library.fold(entry.name()), code + '|' + folded + ' ');
    }

    List<Item.Pattern> tour() {
        return collections.stream()
                .filter(collection -> collection.id().equals(TOUR))
                .flatMap(collection -> collection.patterns().stream())
                .toList();
    }

    /** The headings, and the patterns under those whose keys are among {@code open}. */
    List<Item> outline(Set<String> open) {
        List<Item> items = new ArrayList<>();
        for (Collection collection : collections) {
            boolean isOpen = open.contains(collection.id());
            String note = collection.fault().isEmpty() ? size(collection.patterns()) : "unreadable";
            items.add(new Item.Heading(collection.id(), collection.title(), note, 0, isOpen, collection.folder()));
            if (isOpen) {
                collection.shelves().forEach((shelf, patterns) -> {
                    String key = collection.id() + '\n' + shelf;
                    if (!shelf.isEmpty()) {
                        items.add(
                                new Item.Heading(key, shelf, size(patterns), 1, open.contains(key), Optional.empty()));
                    }
                    if (shelf.isEmpty() || open.contains(key)) {
                        items.addAll(patterns);
                    }
                });
            }
        }
        return items;
    }

    private static String size(List<Item.Pattern> patterns) {
        return Integer.toString(patterns.size());
    }

    /** Why the library with this id lists nothing; empty if all is well. */
    String fault(String id) {
        return collections.stream()
                .filter(collection -> collection.id().equals(id))
                .map(Collection::fault)
                .findFirst()
                .orElse("");
    }

    /** The patterns that every word is found in, those whose own names match best coming first. */
    List<Item> search(String query) {
        String whole = Library.fold(query);
        List<String> words = Arrays.stream(query.strip().split("\\s+", -1))
                .map(Shelves::searchTerm)
                .toList();
        return collections.stream()
                .flatMap(collection -> collection.patterns().stream())
                .filter(pattern -> words.stream().allMatch(word -> holds(pattern, word)))
                .sorted(Comparator.comparingInt(pattern -> rank(pattern.foldedName(), whole)))
                .map(Item.class::cast)
                .toList();
    }

    /** An apgcode is kept as typed; a period, such as p3, must not match p30. */
    private static String searchTerm(String word) {
        if (word.matches("x[spq]\\d+_.*")) {
            return word;
        }
        return Library.fold(word) + (word.matches("[pP]\\d+") ? " " : "");
    }

    private static boolean holds(Item.Pattern pattern, String word) {
        String text = pattern.foldedText();
        return word.contains("_") ? text.startsWith(word) : text.indexOf(word, text.indexOf('|')) >= 0;
    }

    private static int rank(String name, String query) {
        return name.equals(query) ? 0 : name.startsWith(query) ? 1 : name.contains(query) ? 2 : 3;
    }
}
