package life.aeon.app.cli;

import life.aeon.api.Aeon;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.format.PatternFormat;
import life.aeon.app.plugin.BuiltIns;

/**
 * Finds the built-in extensions and Life's circuit on a second core, while the first parses the command line and reads
 * the pattern. Nobody waits for it: no two of the classes that it initializes initialize each other.
 */
final class WarmUp extends Thread {
    private WarmUp() {
        super("aeon-warm-up");
        setDaemon(true);
    }

    static void begin() {
        new WarmUp().start();
    }

    @Override
    public void run() {
        Aeon aeon = Aeon.of(BuiltIns.EXTENSIONS);
        aeon.extensions(PatternFormat.class);
        aeon.rule("B3/S23");
        aeon.extensions(EngineProvider.class);
    }
}
