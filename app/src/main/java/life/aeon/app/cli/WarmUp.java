package life.aeon.app.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.engine.EngineProvider;

/**
 * Opens the JARs and initializes the formats and rules on a second core, while the first parses the command line. Each
 * takes tens of milliseconds, and nearly every command needs both.
 */
final class WarmUp extends Thread {
    private WarmUp() {
        super("aeon-warm-up");
        setDaemon(true);
    }

    static WarmUp begin() {
        WarmUp warmUp = new WarmUp();
        warmUp.start();
        return warmUp;
    }

    @Override
    public void run() {
        Aeon aeon = Aeon.load();
        aeon.extensions(EngineProvider.class);
        aeon.files().parse("x = 1, y = 1\no!", Progress.NONE);
    }

    /** Call it before using the API: two threads that initialize the same classes in different orders can deadlock. */
    void await() {
        Uninterruptibles.joinUninterruptibly(this);
    }
}
