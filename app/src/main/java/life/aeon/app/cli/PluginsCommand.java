package life.aeon.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import life.aeon.app.home.Installation;
import life.aeon.app.plugin.Failure;
import life.aeon.app.plugin.PluginReport;
import life.aeon.app.plugin.Plugins;
import life.aeon.app.plugin.Provided;
import life.aeon.app.plugin.Scaffold;

/** {@code aeon plugins}, which on its own lists them. */
final class PluginsCommand implements Subcommand {
    @Override
    public void declare(Syntax syntax) {
        syntax.describe("List, install and write plugins.");
        syntax.subcommand("list", new ListAll());
        syntax.subcommand("new", new New());
        syntax.subcommand("install", new Install());
        syntax.subcommand(
                "enable",
                new Change(
                        "Load a disabled plugin again.", "enabled", (plugins, jar) -> plugins.setEnabled(jar, true)));
        syntax.subcommand(
                "disable",
                new Change(
                        "Keep a plugin, but stop loading it.",
                        "disabled",
                        (plugins, jar) -> plugins.setEnabled(jar, false)));
        syntax.subcommand("remove", new Change("Delete a plugin from your plugin folder.", "removed", Plugins::remove));
    }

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

    private static final class ListAll implements Subcommand {
        @Override
        public void declare(Syntax syntax) {
            syntax.describe("List every extension, and every plugin that failed.");
        }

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

    private static final class New implements Subcommand {
        private Path folder = Path.of("");

        @Override
        public void declare(Syntax syntax) {
            syntax.describe("Write a Maven project with a working recognizer, a panel and tests.");
            syntax.parameter(
                    "DIR", Path.class, given -> folder = given, "A new or empty folder. The plugin takes its name.");
        }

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

    private static final class Install implements Subcommand {
        private Path jar = Path.of("");

        @Override
        public void declare(Syntax syntax) {
            syntax.describe("Copy a plugin into your plugin folder. It will run with your rights.");
            syntax.parameter("JAR", Path.class, given -> jar = given, "The plugin's file.");
        }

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
    private static final class Change implements Subcommand {
        private final String description;
        private final String outcome;
        private final BiConsumer<Plugins, Path> change;
        private String name = "";

        Change(String description, String outcome, BiConsumer<Plugins, Path> change) {
            this.description = description;
            this.outcome = outcome;
            this.change = change;
        }

        @Override
        public void declare(Syntax syntax) {
            syntax.describe(description);
            syntax.parameter("NAME", String.class, given -> name = given, "The JAR's file name.");
        }

        @Override
        public void run(Session session) {
            Plugins plugins = session.host().plugins();
            Path jar = plugins.named(name);
            change.accept(plugins, jar);
            session.print(new Report().put(outcome, jar));
        }
    }
}
