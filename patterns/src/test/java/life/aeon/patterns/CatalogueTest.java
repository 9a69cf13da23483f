package life.aeon.patterns;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.library.Library;
import life.aeon.api.library.LibraryEntry;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private final Aeon aeon = Aeon.load();
    private final Library library = aeon.library();
    private final List<LibraryEntry> entries = new Catalogue().entries();

    @Test
    void namesAtLeastFourHundredObjects() {
        assertTrue(entries.stream().filter(entry -> !entry.name().contains("(")).count() >= 400);
    }

    @Test
    void noNameAliasOrApgcodeIsUsedTwice() {
        Set<String> seen = new HashSet<>();
        for (LibraryEntry entry :
                Stream.concat(entries.stream(), new Tour().entries().stream()).toList()) {
            assertTrue(seen.add(Library.fold(entry.name())), entry.name());
            entry.aliases().forEach(alias -> assertTrue(seen.add(Library.fold(alias)), alias));
            entry.facts().flatMap(facts -> facts.apgcode()).ifPresent(code -> assertTrue(seen.add(code), code));
        }
    }

    @Test
    void namesAreFoundHoweverTheyAreSpelt() {
        assertEquals("Gosper glider gun", nameFor("gosper-glider-gun"));
        assertEquals("eater1", nameFor("Eater 1"));
        assertEquals("LWSS", nameFor("Lightweight spaceship"));
        assertEquals("Kok's galaxy", nameFor("Kok’s Galaxy"));
        assertEquals(Optional.empty(), library.byName("no such thing"));
        assertEquals(Optional.empty(), library.byName("-"));
    }

    @Test
    void anApgcodeIsNamedOnlyInItsOwnRule() {
        assertEquals(Optional.of("glider"), library.nameOf(aeon.rule("B3/S23"), "xq4_153"));
        assertEquals(Optional.empty(), library.nameOf(aeon.rule("B36/S23"), "xq4_153"));
        assertEquals(List.of(), library.known(aeon.rule("B36/S23")));
    }

    private String nameFor(String spelling) {
        return library.byName(spelling).orElseThrow().name();
    }
}
