package life.aeon.app.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static life.aeon.app.document.Fixtures.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.Universe;
import life.aeon.app.document.Document;
import life.aeon.app.document.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    private static final Universe WORK = Fixtures.universe(Fixtures.GLIDER)
            .withGeneration(BigInteger.TEN.pow(40))
            .withComments(List.of("A week’s work."));

    @TempDir
    Path root;

    private final List<String> complaints = new ArrayList<>();

    /** Another workbench, which saves some work, says so, and waits to be killed. */
    public static void main(String[] arguments) throws IOException {
        Autosave autosave = new Autosave(Path.of(arguments[0]), AEON, System.err::println);
        autosave.update(List.of(unsaved(WORK)), true);
        System.out.println("saved");
        System.in.read();
        autosave.close();
    }

    private static Document unsaved(Universe universe) {
        Document document = Fixtures.open(AEON, universe, failure -> {});
        document.markUnsaved();
        document.close();
        return document;
    }

    private void leaveBehind(Universe universe) {
        Autosave autosave = new Autosave(root, AEON, complaints::add);
        autosave.update(List.of(unsaved(universe)), true);
        autosave.close();
    }

    private List<Universe> offered(boolean delete) {
        Leftovers leftovers = Leftovers.find(root, AEON, complaints::add);
        leftovers.release(delete);
        return leftovers.copies().stream().map(Copy::universe).toList();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void aLivingWorkbenchIsLeftAloneAndAKilledOneIsRecovered() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process other = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName(),
                        root.toString())
                .start();
        try {
            assertEquals("saved", other.inputReader(UTF_8).readLine());
            assertEquals(List.of(), offered(true));
        } finally {
            other.destroyForcibly().waitFor();
        }
        assertEquals(List.of(WORK), offered(false));
        assertEquals(List.of(WORK), offered(true));
        assertEquals(List.of(), files());
        assertEquals(List.of(), complaints);
    }

    @Test
    void aRuleThatCameWithItsPatternIsKeptToo() {
        Universe custom = Fixtures.universe("""
                x = 2, y = 1, rule = Fade:T9,9
                AB!
                @RULE Fade
                @TABLE
                n_states:3
                neighborhood:vonNeumann
                symmetries:none
                2,0,0,0,0,1
                """);
        leaveBehind(custom);
        assertEquals(List.of(custom), offered(true));
    }

    @Test
    void aSavedDocumentLeavesNothing() throws IOException {
        Document document = unsaved(WORK);
        Autosave autosave = new Autosave(root, AEON, complaints::add);
        autosave.update(List.of(document), false);
        document.markSaved(document.moment(), Path.of("work.rle"));
        autosave.update(List.of(document), false);
        autosave.close();
        assertEquals(List.of(), files());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pattern.mc", "about.properties"})
    void aCorruptCopyIsSetAsideOnceAndTheOthersAreOffered(String damaged) throws IOException {
        leaveBehind(WORK);
        Files.writeString(
                files().stream()
                        .filter(file -> file.endsWith(damaged))
                        .findFirst()
                        .orElseThrow(),
                "\\u12 <html>");
        leaveBehind(WORK);
        assertEquals(List.of(WORK), offered(true));
        assertEquals(List.of(), offered(true));
        assertEquals(1, complaints.size());
        assertTrue(files().stream().anyMatch(file -> file.endsWith(damaged)));
    }

    @Test
    void aFolderThatCannotBeWrittenIsReported() throws IOException {
        Autosave autosave = new Autosave(Files.createFile(root.resolve("file")), AEON, complaints::add);
        assertFalse(autosave.update(List.of(unsaved(WORK)), true));
        assertEquals(1, complaints.size());
    }
}
