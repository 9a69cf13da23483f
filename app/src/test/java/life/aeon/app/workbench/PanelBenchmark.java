package life.aeon.app.workbench;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import life.aeon.api.Progress;
import life.aeon.api.text.IntegerExpression;
import life.aeon.app.document.Document;
import life.aeon.app.document.Speed;
import life.aeon.app.host.Host;

/**
 * Times one run in the real window, with the statistics panels closed, hidden or open, or with the census showing.
 * {@code bench/panels} runs it.
 */
final class PanelBenchmark {
    /** Of the panels that share a dock, those that work during a run come last, and so are in front. */
    private static final List<String> PANELS = List.of("Growth", "Cell Maps", "Charts", "Engine Health");

    private PanelBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Host host = Host.in(Path.of(arguments[0]));
        String mode = arguments[1];
        BigInteger step = IntegerExpression.parse(arguments[3]);
        BigInteger generations = IntegerExpression.parse(arguments[4]);
        host.settings().put("extension.charts/shown", "population,changes,bounds,density,objects,growth");
        try (Driver user = new Driver(host, arguments[2])) {
            Document document = Driver.get(user.desk::document);
            BigInteger target = document.universe().generation().add(generations);
            if (mode.equals("open") || mode.equals("hidden")) {
                PANELS.forEach(user::command);
                user.find("Log time");
                user.untilText("Hit rate");
            }
            if (mode.equals("hidden")) {
                user.command("Reset Layout");
            }
            if (mode.equals("closed") || mode.equals("hidden")) {
                // An idle panel covers the census, as Engine Health does, so that only its own mode pays for it.
                user.command("Plugins");
            }
            // Every mode starts with warm kernels, or the panels' own idle work would give "open" a head start.
            host.aeon().advance(document.universe(), generations.shiftRight(1), Progress.NONE);
            Thread.sleep(500);
            long start = System.nanoTime();
            Driver.run(() -> {
                document.setSpeed(Speed.of(step));
                document.setRunning(true);
            });
            while (document.universe().generation().compareTo(target) < 0) {
                Thread.sleep(5);
            }
            System.out.printf("%s\t%s\t%.2f s%n", document.name(), mode, (System.nanoTime() - start) / 1e9);
            Runtime.getRuntime().halt(0);
        }
    }
}
