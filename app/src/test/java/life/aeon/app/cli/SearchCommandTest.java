package life.aeon.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import life.aeon.api.AeonException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCommandTest {
    @TempDir
    Path home;

    private Invocation search(int first, int soups) {
        return Invocation.of(home, "search", "--seed", "k_", "--first", first, "--soups", soups, "--json");
    }

    @Test
    void mergedPartsEqualTheWhole() throws IOException {
        Path early = Files.writeString(home.resolve("early.json"), search(0, 30).out());
        // Windows PowerShell redirects output as UTF-16.
        Path late = Files.writeString(home.resolve("late.json"), search(30, 70).out(), UTF_16);
        Invocation whole = search(0, 100);
        assertEquals("100", whole.text("soups"));
        assertEquals("0", whole.text("unresolved"));
        assertEquals(
                whole.json(),
                Invocation.of(home, "search", "--json", "--merge", late, early).json());
        Invocation.of(home, "search", "--merge", early, early).assertFails(1, "counted twice");
        assertTrue(Invocation.of(home, "search", "--merge", early).out().contains("k_0 to k_29"));
    }

    @Test
    void explainsBadUsageAndBadFiles() throws IOException {
        Invocation.of(home, "search", "--soups", 5).assertFails(2, "--seed");
        Invocation.of(home, "search", "--seed", "a", "--soups", -5).assertFails(2, "negative");
        Invocation.of(home, "search", "--seed", "a", "--soups", 5, "--symmetry", "C3")
                .assertFails(2, "D8_1");
        Path other = Files.writeString(home.resolve("other.json"), "{\"objects\": []}");
        Invocation.of(home, "search", "--merge", other).assertFails(1, "other.json");
        Invocation.of(home, "search", "--merge", home.resolve("absent.json")).assertFails(1, "absent.json");
    }

    @Test
    void aDamagedResultIsReadOrRefusedInWords() throws IOException {
        String whole = search(0, 2).out();
        Random random = new Random(1);
        String[] splinters = {"", "null", "-", "\"", "[", "}", "1e999", "99999999999999999999"};
        int refused = 0;
        for (int attempt = 0; attempt < 500; attempt++) {
            int from = random.nextInt(whole.length());
            int to = Math.min(whole.length(), from + random.nextInt(12));
            String damaged = whole.substring(0, from) + splinters[attempt % splinters.length] + whole.substring(to);
            try {
                SearchReports.read(Files.writeString(home.resolve("damaged.json"), damaged));
            } catch (AeonException expected) {
                refused++;
            }
        }
        assertTrue(refused > 250);
    }
}
