package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecognitionCommandsTest {
    @TempDir
    Path home;

    private Invocation aeon(Object... arguments) {
        return Invocation.of(home, arguments);
    }

    private static List<String> texts(JsonObject object, String... keys) {
        return Stream.of(keys).map(key -> object.get(key).getAsString()).toList();
    }

    private static JsonObject first(JsonObject report, String list) {
        return report.getAsJsonArray(list).get(0).getAsJsonObject();
    }

    @Test
    void identifiesASpaceshipWithSignedDisplacement() {
        assertEquals(
                List.of("spaceship", "glider", "xq4_153", "4", "1", "-1"),
                texts(aeon("identify", "xq4_153", "--json").json(), "kind", "name", "apgcode", "period", "dx", "dy"));
        assertEquals(
                "glider: period-4 spaceship, c/4 diagonal",
                aeon("identify", "xq4_153").lines().get(0));
    }

    @Test
    void givesAMethuselahsLifespanAndCensus() {
        JsonObject report = aeon("identify", "R-pentomino", "--json").json();
        assertEquals(List.of("methuselah", "1103"), texts(report, "kind", "lifespan"));
        assertTrue(report.get("period").isJsonNull());
        assertEquals(List.of("xs4_33", "block", "8"), texts(first(report, "objects"), "apgcode", "name", "count"));
    }

    @Test
    void checksAClaimedPeriod() {
        assertEquals(
                "4", aeon("identify", "glider", "--period", "2^64", "--json").text("period"));
        aeon("identify", "glider", "--period", "6").assertFails(1, "does not have period 6");
    }

    @Test
    void countsAndNamesAtAstronomicalSize() {
        JsonObject report =
                aeon("census", "Gosper glider gun", "-g", "3*10^30", "--json").json();
        assertEquals("1" + "0".repeat(29), first(report, "objects").get("count").getAsString());
        assertEquals(List.of("Gosper glider gun", "gun"), texts(first(report, "findings"), "name", "kind"));
    }

    @Test
    void settlesFirstOrSaysWhyNot() {
        assertEquals(
                List.of("1103", "116", "0"),
                texts(
                        aeon("census", "R-pentomino", "--settle", "--json").json(),
                        "generation",
                        "population",
                        "unresolved"));
        aeon("census", "Gosper glider gun", "--settle").assertFails(1, "grows for ever");
    }

    @Test
    void countsEveryMatchAndListsSome() {
        JsonObject report = aeon(
                        "find", "Gosper glider gun", "glider", "-g", "3000", "--all-phases", "--limit", "3", "--json")
                .json();
        assertEquals("100", report.get("count").getAsString());
        assertEquals(3, report.getAsJsonArray("matches").size());
        assertEquals("south-east", first(report, "matches").get("heading").getAsString());
    }

    @Test
    void refusesOptionsThatMakeNoSense() {
        aeon("census", "glider", "--settle", "-g", "1").assertFails(2, "not both");
        aeon("identify", "glider", "--period", "0").assertFails(2, "--period");
        aeon("identify", "glider", "--max-seconds", "0").assertFails(2, "--max-seconds");
        aeon("find", "glider", "glider", "--margin", "99").assertFails(2, "--margin");
    }
}
