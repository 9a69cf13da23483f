package life.aeon.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import life.aeon.app.home.Folders;

/** What one command line did. */
public record Invocation(int status, String out, String err) {
    /** Runs it in this process, with the user's folders in {@code home}. */
    public static Invocation of(Path home, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
        int status = new Cli(Folders.in(home), terminal)
                .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Invocation(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The lines of output of a command that must have succeeded. */
    public List<String> lines() {
        assertEquals(0, status, err);
        return out.lines().toList();
    }

    /** The one object printed by a command that must have succeeded. */
    public JsonObject json() {
        assertEquals(0, status, err);
        return JsonParser.parseString(out).getAsJsonObject();
    }

    /** One value of {@link #json}, which must be a string. */
    public String text(String key) {
        assertTrue(json().getAsJsonPrimitive(key).isString(), out);
        return json().get(key).getAsString();
    }

    public void assertFails(int expectedStatus, String reason) {
        assertEquals(expectedStatus, status, err);
        assertTrue(err.contains(reason), err);
        assertEquals("", out);
    }
}
