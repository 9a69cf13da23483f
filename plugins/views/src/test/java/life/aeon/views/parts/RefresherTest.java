package life.aeon.views.parts;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.reflect.Reflection;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import javax.swing.SwingUtilities;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import life.aeon.views.Life;
import org.junit.jupiter.api.Test;

class RefresherTest {
    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

    private final class EndlessTask implements Task {
        EndlessTask() {
            events.add("started");
        }

        @Override
        public void cancel() {
            events.add("cancelled");
        }

        @Override
        public boolean isRunning() {
            return true;
        }
    }

    @Test
    void aLongJobIsPutOffInAFlatOutRunAndThenTriedAgain() throws Exception {
        Workspace flatOut =
                Reflection.newProxy(Workspace.class, (proxy, method, arguments) -> switch (method.getName()) {
                    case "isRunning", "isRunningFlatOut" -> true;
                    case "aeon" -> Life.AEON;
                    case "startQuietly" -> new EndlessTask();
                    default -> throw new UnsupportedOperationException(method.getName());
                });
        Refresher<String> refresher = new Refresher<>(
                flatOut,
                new Refresher.Pace(1, Duration.ZERO),
                () -> (analyst, progress) -> "",
                events::add,
                events::add);
        SwingUtilities.invokeAndWait(refresher::request);
        try {
            assertEquals("started", events.poll(1, MINUTES));
            assertEquals("cancelled", events.poll(1, MINUTES));
            assertEquals("started", events.poll(1, MINUTES));
        } finally {
            SwingUtilities.invokeAndWait(refresher::reset);
        }
    }
}
