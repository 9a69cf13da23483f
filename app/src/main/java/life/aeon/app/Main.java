package life.aeon.app;

import java.io.IOException;
import life.aeon.app.cli.Cli;
import life.aeon.app.cli.Terminal;
import life.aeon.app.home.Folders;
import life.aeon.app.startup.ClassArchive;
import life.aeon.app.startup.Rehearsal;

/** Starts the command line or the workbench. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        // Converters that no option uses, and for which picocli would load two JDK packages.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        // Its search for Groovy would open every JAR.
        System.setProperty("picocli.disable.closures", "true");
        if (Boolean.getBoolean(Rehearsal.PROPERTY)) {
            Rehearsal.main(arguments);
        }
        Cli cli = new Cli(Folders.ofUser(), Terminal.ofProcess());
        int status = cli.execute(arguments);
        ClassArchive.renewIfUnused(cli.openedWorkbench());
        if (!cli.openedWorkbench()) {
            System.exit(status);
        }
    }
}
