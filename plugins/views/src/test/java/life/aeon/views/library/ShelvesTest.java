package life.aeon.views.library;

import static life.aeon.views.Life.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelvesTest {
    private final Shelves shelves = Shelves.read(AEON, List.of());

    @Test
    void theExactNameComesFirst() {
        assertEquals("glider", search("Glider").get(0));
        assertEquals("eater1", search("eater 1").get(0));
    }

    @Test
    void searchesAliasesCodesPeriodsSpeedsAndPeople() {
        assertEquals(List.of("eater1"), search("fishhook"));
        assertEquals(List.of("glider"), search("xq4_153"));
        assertTrue(search("p3 oscillator").contains("pulsar"));
        assertFalse(search("p3 oscillator").contains("queen bee shuttle"));
        assertTrue(search("c/7 diagonal").contains("lobster"));
        assertEquals(List.of("Kok's galaxy"), search("Jan Kok"));
        assertEquals(List.of(), search("zzzz"));
    }

    @Test
    void aFolderThatHasGoneIsStillListedSoThatItCanBeRemoved(@TempDir Path home) {
        Path gone = home.resolve("gone");
        Shelves with = Shelves.read(AEON, List.of(gone));
        List<Item> outline = with.outline(Set.of());
        Item.Heading last = (Item.Heading) outline.getLast();
        assertEquals(gone, last.folder().orElseThrow());
        assertTrue(with.fault(last.key()).contains("no such file"), with.fault(last.key()));
    }

    private List<String> search(String query) {
        return shelves.search(query).stream()
                .map(item -> ((Item.Pattern) item).entry().name())
                .toList();
    }
}
