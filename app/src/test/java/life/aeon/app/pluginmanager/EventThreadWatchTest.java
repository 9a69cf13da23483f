package life.aeon.app.pluginmanager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.EventQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.ui.Command;
import life.aeon.app.host.Host;
import life.aeon.app.plugin.GeneratedJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class EventThreadWatchTest {
    @Test
    @Timeout(300)
    void aCommandThatHoldsTheWindowIsNamedDisabledAndInterrupted(@TempDir Path home) throws Exception {
        Path jar = new GeneratedJar().provider(Command.class, "Nap", """
                public String id() { return "nap"; }
                public void run(Workspace workspace) {
                    try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException woken) {}
                }""").writeTo(home.resolve("plugins/nap.jar"));
        Host host = Host.in(home);
        Command nap = host.aeon().extension(Command.class, "command", "nap");
        try (EventThreadWatch watch = new EventThreadWatch(host, Duration.ofMillis(250))) {
            EventQueue.invokeAndWait(() -> nap.run(null));
        }
        List<String> notices = new ArrayList<>();
        host.notices().listen(notices::add);
        assertEquals(1, notices.size());
        assertTrue(notices.get(0).contains(jar + ": it held the window"), notices.get(0));
        assertFalse(Host.in(home).plugins().reports().get(0).enabled());
    }
}
