package life.aeon.app.workbench;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.AWTException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import life.aeon.app.host.Host;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test of the real window, with a home folder of its own. It is skipped where there is no display. */
abstract class WindowTest {
    @TempDir
    Path home;

    Host host;
    Driver user;

    @BeforeAll
    static void needADisplay() {
        assumeFalse(GraphicsEnvironment.isHeadless());
    }

    @BeforeEach
    void makeHost() {
        host = Host.in(home);
    }

    void start(String... inputs) throws AWTException {
        user = new Driver(host, inputs);
        user.awaitCanvas();
    }

    /** Starts on a file with this RLE, and returns the file. */
    Path startWith(String rle) throws AWTException, IOException {
        Path file = write("pattern.rle", rle);
        start(file.toString());
        return file;
    }

    Path write(String name, String rle) throws IOException {
        return Files.writeString(home.resolve(name), rle.startsWith("x") ? rle : "x = 0, y = 0\n" + rle);
    }

    @AfterEach
    void stop() {
        if (user != null) {
            user.close();
        }
        host.settings().flush();
        host.plugins().close();
    }
}
