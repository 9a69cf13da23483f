package life.aeon.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import life.aeon.app.home.Installation;
import life.aeon.app.plugin.Failure;
import life.aeon.app.plugin.PluginReport;
import life.aeon.app.plugin.Plugins;
import life.aeon.app.plugin.Provided;
import life.aeon.app.plugin.Scaffold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code aeon plugins}, which on its own lists them. */
@Command(
        description = "List, install and write plugins.",
        subcommands = {
            PluginsCommand.ListAll.class,
            PluginsCommand.New.class,
            PluginsCommand.Install.class,
            PluginsCommand.Enable.class,
            PluginsCommand.Disable.class,
            PluginsCommand.Remove.class
        })
final class PluginsCommand implements Subcommand {
    @Override
    public void run(Session session) {
        new ListAll().run(session);
    }

    private static List<Report> rows(List<Provided> provided, String source) {
        return provided.stream()
                .map(one -> new Report()
                        .put("kind", one.kind().label())
                        .put("id", one.id())
                        .put("name", one.displayName())
                        .put("source", source))
                .toList();
    }

    @Command(name = "list", description = "List every extension, and every plugin that failed.")
    static final class ListAll implements Subcommand {
        @Override
        public void run(Session session) {
            Plugins plugins = session.host().plugins();
            List<Report> working = new ArrayList<>(rows(plugins.builtIns(), "built-in"));
            List<Report> failures = new ArrayList<>();
            List<Path> disabled = new ArrayList<>();
            for (PluginReport jar : plugins.reports()) {
                working.addAll(rows(jar.provided(), jar.jar().toString()));
                for (Failure failure : jar.failures()) {
                    failures.add(new Report().put("source", failure.jar()).put("reason", failure.reason()));
                }
                if (!jar.enabled()) {
                    disabled.add(jar.jar());
                }
            }
            session.print(new Report()
                    .put("plugins", working)
                    .put("failures", failures)
                    .put("disabled", disabled)
                    .put("folder", session.host().folders().plugins()));
        }
    }

    @Command(name = "new", description = "Write a Maven project with a working recognizer, a panel and tests.")
    static final class New implements Subcommand {
        @Parameters(paramLabel = "DIR", description = "A new or empty folder. The plugin takes its name.")
        private Path folder = Path.of("");

        @Override
        public void run(Session session) {
            Path lib = Installation.jar().resolveSibling("");
            String name = new Scaffold(lib, Installation.version()).write(folder);
            session.print(new Report()
                    .put("project", folder)
                    .put("build", "mvn verify, in that folder")
                    .put("jar", folder.resolve("target").resolve(name + ".jar")));
        }
    }

    @Command(name = "install", description = "Copy a plugin into your plugin folder. It will run with your rights.")
    static final class Install implements Subcommand {
        @Parameters(paramLabel = "JAR")
        private Path jar = Path.of("");

        @Override
        public void run(Session session) {
            session.tell(Plugins.WARNING);
            PluginReport installed = session.host().plugins().install(jar);
            session.print(new Report()
                    .put("installed", installed.jar())
                    .put("plugins", rows(installed.provided(), installed.jar().toString())));
        }
    }

    /** A change to one JAR that Aeon already knows. */
    private abstract static class Change implements Subcommand {
        @Parameters(paramLabel = "NAME", description = "The JAR's file name.")
        private String name = "";

        /** Makes the change, and returns the word for it. */
        abstract String apply(Plugins plugins, Path jar);

        @Override
        public void run(Session session) {
            Plugins plugins = session.host().plugins();
            Path jar = plugins.named(name);
            session.print(new Report().put(apply(plugins, jar), jar));
        }
    }

    @Command(name = "enable", description = "Load a disabled plugin again.")
    static final class Enable extends Change {
        @Override
        String apply(Plugins plugins, Path jar) {
            plugins.setEnabled(jar, true);
            return "enabled";
        }
    }

    @Command(name = "disable", description = "Keep a plugin, but stop loading it.")
    static final class Disable extends Change {
        @Override
        String apply(Plugins plugins, Path jar) {
            plugins.setEnabled(jar, false);
            return "disabled";
        }
    }

    @Command(name = "remove", description = "Delete a plugin from your plugin folder.")
    static final class Remove extends Change {
        @Override
        String apply(Plugins plugins, Path jar) {
            plugins.remove(jar);
            return "removed";
        }
    }
}
