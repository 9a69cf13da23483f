package life.aeon.app;

import life.aeon.app.cli.Cli;
import life.aeon.app.cli.Terminal;
import life.aeon.app.home.Folders;
import life.aeon.app.startup.ClassArchive;

/** Starts the command line or the workbench. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Converters that no option uses, and for which picocli would load two JDK packages.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Cli cli = new Cli(Folders.ofUser(), Terminal.ofProcess());
        int status = cli.execute(arguments);
        ClassArchive.renewIfUnused();
        if (!cli.openedWorkbench()) {
            System.exit(status);
        }
    }
}
