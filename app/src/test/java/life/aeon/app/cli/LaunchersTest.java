package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchersTest {
    /** A command that a launcher did not know would get the window's JVM flags. */
    @ParameterizedTest
    @ValueSource(strings = {"aeon", "aeon.cmd"})
    void knowsEveryCommand(String launcher) throws IOException {
        String script = Files.readString(Path.of("src/main/dist/bin", launcher));
        String commands = String.join(" ", Cli.commandNames());
        assertTrue(script.replace(" | ", " ").contains(commands), commands);
    }
}
