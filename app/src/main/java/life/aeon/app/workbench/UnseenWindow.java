package life.aeon.app.workbench;

import java.awt.Graphics;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import life.aeon.app.host.Host;

/** Builds and paints the workbench without showing it, to load the classes that a start needs. It needs a display. */
public final class UnseenWindow {
    /** Together long enough for the first pattern to arrive and be drawn. */
    private static final int FRAMES = 10;

    private static final int FRAME_MILLIS = 100;

    private UnseenWindow() {}

    public static void rehearse(Host host) throws InterruptedException {
        Workbench workbench = CompletableFuture.supplyAsync(() -> build(host), SwingUtilities::invokeLater)
                .join();
        for (int frame = 0; frame < FRAMES; frame++) {
            Thread.sleep(FRAME_MILLIS);
            CompletableFuture.runAsync(() -> paint(workbench.window()), SwingUtilities::invokeLater)
                    .join();
        }
        host.settings().flush();
    }

    private static Workbench build(Host host) {
        Workbench workbench = new Workbench(host, () -> {});
        workbench.assemble(List.of());
        workbench.window().addNotify();
        return workbench;
    }

    private static void paint(JFrame window) {
        window.validate();
        Graphics graphics = window.createVolatileImage(window.getWidth(), window.getHeight())
                .createGraphics();
        window.getRootPane().paint(graphics);
        graphics.dispose();
    }
}
