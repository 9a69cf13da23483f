package life.aeon.app.workbench;

import static life.aeon.app.document.Fixtures.await;

import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.app.document.Speed;
import life.aeon.app.host.Host;
import life.aeon.app.render.Palette;
import life.aeon.app.workbench.canvas.Canvas;

/** Times the real window. {@code bench/workbench} runs it; docs/performance.md gives the method. */
final class WorkbenchBenchmark {
    private static final Dimension CANVAS = new Dimension(1920, 1080);
    private static final int FRAMES_PER_ZOOM = 5;
    private static final int STALL_SECONDS = 4;
    private static final int LAUNCHES = 5;

    private WorkbenchBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path home = Path.of(arguments[0]);
        List<String> rest = List.of(arguments).subList(2, arguments.length);
        switch (arguments[1]) {
            case "frames" -> forEach(home, rest, WorkbenchBenchmark::frames);
            case "stalls" -> forEach(home, rest, WorkbenchBenchmark::stalls);
            case "memory" ->
                forEach(home, rest.subList(1, rest.size()), user -> memory(user, Integer.parseInt(rest.get(0))));
            case "launch" -> launch(home, rest.get(0));
            default -> throw new IllegalArgumentException("choose from frames, stalls, memory and launch");
        }
        System.exit(0);
    }

    private interface Measurement {
        String of(Driver user) throws Exception;
    }

    private static void forEach(Path home, List<String> inputs, Measurement measurement) throws Exception {
        for (String input : inputs) {
            try (Driver user = new Driver(Host.in(home), input)) {
                fillTheCanvas(user);
                System.out.println(user.desk.document().name() + "\t" + measurement.of(user));
            }
        }
    }

    private static void fillTheCanvas(Driver user) {
        var window = user.workbench.window();
        Canvas canvas = user.workbench.canvas();
        user.until("the canvas has its size", () -> {
            Dimension size = window.getSize();
            boolean right = canvas.getSize().equals(CANVAS);
            window.setBounds(
                    0,
                    0,
                    size.width + CANVAS.width - canvas.getWidth(),
                    size.height + CANVAS.height - canvas.getHeight());
            window.validate();
            return right;
        });
    }

    /** Each half step of zoom, from the closest to past the fit, around the densest part of the pattern. */
    private static String frames(Driver user) {
        Pattern pattern = user.desk.document().universe().pattern();
        Viewport fit = user.desk.view().viewport();
        Viewport dense = fit.centredOn(densest(pattern));
        double worst = 0;
        double worstZoom = 0;
        List<Double> all = new ArrayList<>();
        // The first pass warms the JIT.
        for (int pass = 0; pass < 2; pass++) {
            worst = 0;
            all.clear();
            for (double zoom = Viewport.MAX_ZOOM; zoom > fit.zoom() - 2; zoom -= 0.5) {
                double[] millis = new double[pass == 0 ? 1 : FRAMES_PER_ZOOM];
                for (int i = 0; i < millis.length; i++) {
                    millis[i] = frame(user, dense.withZoom(zoom).panned(37 * i, 23 * i));
                }
                Arrays.sort(millis);
                double median = millis[millis.length / 2];
                all.add(median);
                worstZoom = median > worst ? zoom : worstZoom;
                worst = Math.max(worst, median);
            }
        }
        all.sort(null);
        return "typical frame %.1f ms\tat the worst zoom (2^%.1f) %.1f ms"
                .formatted(all.get(all.size() / 2), worstZoom, worst);
    }

    private static double frame(Driver user, Viewport view) {
        return Driver.get(() -> {
            Canvas canvas = user.workbench.canvas();
            user.desk.view().moveTo(view);
            long start = System.nanoTime();
            canvas.paintImmediately(0, 0, canvas.getWidth(), canvas.getHeight());
            Toolkit.getDefaultToolkit().sync();
            return (System.nanoTime() - start) / 1e6;
        });
    }

    private static Box densest(Pattern pattern) {
        Box corner = Box.of(0, 0, 32, 32).translate(pattern.rootLeft(), pattern.rootTop());
        for (Node node = pattern.root(); node instanceof Branch branch; ) {
            int best = 0;
            for (int quadrant = 1; quadrant < 4; quadrant++) {
                best = branch.child(quadrant).saturatedPopulation()
                                > branch.child(best).saturatedPopulation()
                        ? quadrant
                        : best;
            }
            node = branch.child(best);
            corner = corner.translate(
                    BigInteger.valueOf(best & 1).shiftLeft(node.level()),
                    BigInteger.valueOf(best >> 1).shiftLeft(node.level()));
        }
        return corner;
    }

    /** The longest that any one event holds the event thread while the user zooms during a giant step and a census. */
    private static String stalls(Driver user) throws InterruptedException {
        Driver.run(() -> user.desk
                .view()
                .centreOn(new Cell(
                        densest(user.desk.document().universe().pattern()).left(),
                        densest(user.desk.document().universe().pattern()).top())));
        zoomFor(user, 1);
        Stopwatch events = new Stopwatch();
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(events);
        Driver.run(() -> {
            user.desk.document().setSpeed(Speed.of(BigInteger.ONE.shiftLeft(40)));
            user.desk.document().setRunning(true);
            var universe = user.desk.document().universe();
            user.desk
                    .tasks()
                    .start("Census", progress -> user.desk.aeon().analyst().census(universe, progress), census -> {});
        });
        zoomFor(user, STALL_SECONDS);
        events.stop();
        return "longest event %.1f ms".formatted(events.longestNanos.get() / 1e6);
    }

    private static void zoomFor(Driver user, int seconds) throws InterruptedException {
        for (int tenth = 0; tenth < 10 * seconds; tenth++) {
            int doublings = tenth % 20 < 10 ? 1 : -1;
            Driver.run(() -> user.desk.view().zoomBy(doublings, CANVAS.width / 2.0, CANVAS.height / 2.0));
            Thread.sleep(100);
        }
    }

    private static final class Stopwatch extends EventQueue {
        private final AtomicLong longestNanos = new AtomicLong();

        @Override
        protected void dispatchEvent(AWTEvent event) {
            long start = System.nanoTime();
            super.dispatchEvent(event);
            longestNanos.accumulateAndGet(System.nanoTime() - start, Math::max);
        }

        void stop() {
            pop();
        }
    }

    /** The live heap after each minute of a run. */
    private static String memory(Driver user, int minutes) throws InterruptedException {
        Driver.run(() -> user.desk.document().setRunning(true));
        List<Long> megabytes = new ArrayList<>();
        for (int minute = 0; minute < minutes; minute++) {
            TimeUnit.MINUTES.sleep(1);
            System.gc();
            megabytes.add(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
        return "generation " + user.desk.document().universe().generation() + "\tMB each minute " + megabytes;
    }

    /** From starting the launcher until a block is on the screen and has answered a key, which tints it. */
    private static void launch(Path home, String launcher) throws Exception {
        Robot robot = new Robot();
        Path block = Files.writeString(home.resolve("block.rle"), "x = 2, y = 2\n2o$2o!");
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle middle = new Rectangle(screen.width / 2 - 100, screen.height / 2 - 100, 200, 200);
        BooleanSupplier showsCells =
                () -> Arrays.stream(robot.createScreenCapture(middle).getRGB(0, 0, 200, 200, null, 0, 200))
                        .anyMatch(rgb -> (rgb & 0xFFFFFF) == Palette.DARK.foreground());
        List<Long> millis = new ArrayList<>();
        for (int i = 0; i < LAUNCHES; i++) {
            ProcessBuilder command = new ProcessBuilder(launcher, block.toString()).inheritIO();
            command.environment().put("AEON_HOME", home.toString());
            long start = System.nanoTime();
            Process aeon = command.start();
            try {
                await("the block shows", () -> pause(robot) && showsCells.getAsBoolean());
                await("a key selects it", () -> {
                    robot.keyPress(KeyEvent.VK_A);
                    robot.keyRelease(KeyEvent.VK_A);
                    return pause(robot) && !showsCells.getAsBoolean();
                });
                millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            } finally {
                aeon.destroy();
                aeon.waitFor();
            }
        }
        System.out.println("launch\tms " + millis);
    }

    /** Leaves the processor to the program that is being timed. */
    private static boolean pause(Robot robot) {
        robot.delay(40);
        return true;
    }
}
