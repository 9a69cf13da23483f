package life.aeon.app.product;

import static life.aeon.app.product.Product.withJavaOptions;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.GraphicsEnvironment;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.app.cli.Invocation;
import life.aeon.app.plugin.GeneratedJar;
import life.aeon.app.product.Product.Running;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tries the archive as its users will, through its Unix launcher. */
@DisabledOnOs(OS.WINDOWS)
class ProductIT {
    private static final int TERMINATED = 143;

    /** An overlay that opens the new plugin's panel, and prints its label once that is on the screen. */
    private static final String PROBE = """
            public String id() { return "probe"; }
            public boolean shownAtFirst() { return true; }
            public Overlay create(Workspace workspace) {
                new javax.swing.Timer(100, event -> {
                    workspace.reveal("sea-trial.logbook");
                    for (java.awt.Window window : java.awt.Window.getWindows()) look(window);
                }).start();
                return (graphics, view) -> {};
            }
            void look(java.awt.Container parent) {
                if (parent instanceof javax.swing.JLabel label && label.isShowing()) System.out.println(label.getText());
                for (var child : parent.getComponents()) if (child instanceof java.awt.Container inner) look(inner);
            }""";

    @TempDir
    static Path scratch;

    private static Product product;

    @BeforeAll
    static void unpack() throws Exception {
        product = new Product(scratch);
        // This rule never settles, and on a torus it cannot grow either.
        Random random = new Random(1);
        StringBuilder soup = new StringBuilder("x = 1000, y = 1000, rule = B34/S34:T1000,1000\n");
        for (int cell = 1; cell <= 1000 * 1000; cell++) {
            soup.append(random.nextBoolean() ? 'o' : 'b').append(cell % 1000 == 0 ? "$\n" : "");
        }
        Files.writeString(scratch.resolve("busy.rle"), soup.append('!'));
    }

    @AfterAll
    static void unlock() throws Exception {
        product.close();
    }

    @Test
    void runsSilentlyFromItsClassArchive() throws Exception {
        Path log = scratch.resolve("shared.log");
        Invocation run = product.run(withJavaOptions(
                "-Xshare:on -Xlog:class+load:file=shared.log",
                product.aeon("run", "glider", "-g", "10^100", "--json")));
        assertEquals("5", run.text("population"));
        assertEquals("", run.err());
        String loaded = Files.readString(log);
        assertTrue(loaded.contains("picocli.CommandLine source: shared"), "its old class files are easily left out");
        assertFalse(loaded.contains("javax.swing"));
        assertFalse(loaded.contains("java.util.logging"), "starting it opens every JAR");
        assertFalse(loaded.contains("sun.security.pkcs"), "a signed JAR slows every start");
    }

    @Test
    void theWorkbenchStartsFromAnArchiveOfItsOwn() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless());
        Path log = scratch.resolve("window.log");
        String painter = "com.formdev.flatlaf.ui.FlatUIUtils source: ";
        try (Running workbench =
                product.start(withJavaOptions("-Xlog:class+load:file=window.log", product.aeon("glider")))) {
            workbench.await(() -> Files.exists(log) && Files.readString(log).contains(painter));
            workbench.process().destroy();
            workbench.finish();
        }
        assertTrue(Files.readString(log).contains(painter + "shared"));
    }

    @Test
    void aJavaThatCannotLoadItIsNamed() throws Exception {
        Path java = Files.createDirectories(scratch.resolve("old jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\n[ \"$1\" = -version ]\n");
        assertTrue(java.toFile().setExecutable(true));
        ProcessBuilder aeon = product.aeon("--version");
        aeon.environment().put("JAVA_HOME", scratch.resolve("old jdk").toString());
        product.run(aeon).assertFails(1, "Install Java 25");
    }

    @Test
    void readsStandardInputAndNamesThatAreNotAscii() throws Exception {
        String script = "n=$(printf 'gr\\303\\274n.mc'); echo '3o!' | ./aeon run - -g 1 -o \"$n\" >&2"
                + " && ./aeon run \"$n\" -g 0 --json; s=$?; rm \"$n\"; exit $s";
        assertEquals("3", product.run(product.command("sh", "-c", script)).text("height"));
    }

    @Test
    void endsQuietlyWhenItsReaderHasGone() throws Exception {
        String script = "set -o pipefail; ./aeon run glider -g 1e8 --every 1 | head -1";
        Invocation run = product.run(product.command("bash", "-c", script));
        assertEquals(141, run.status());
        assertEquals("", run.err());
    }

    @Test
    void withNoDisplayItPointsToTheCommands() throws Exception {
        ProcessBuilder bare = product.aeon();
        product.run(withJavaOptions("-Djava.awt.headless=true", bare)).assertFails(1, "no display");
    }

    @Test
    void usesTheVectorKernelAndStopsLeavingTheOutputIntact() throws Exception {
        Path output = Files.writeString(scratch.resolve("kept.rle"), "earlier");
        Path log = scratch.resolve("vector.log");
        try (Running run = product.start(withJavaOptions(
                "-Xlog:class+load:file=vector.log", product.aeon("run", "busy.rle", "-g", "1e12", "-o", output)))) {
            run.await(() -> Files.exists(log) && Files.readString(log).contains("jdk.incubator.vector.LongVector"));
            run.process().destroy();
            assertEquals(new Invocation(TERMINATED, "", ""), run.finish());
        }
        assertEquals("earlier", Files.readString(output));
    }

    @Test
    void aRunThatIsKilledAndThenStoppedReachesTheSamePattern() throws Exception {
        Path checkpoint = scratch.resolve("busy.checkpoint");
        Object[] endless = {"run", "busy.rle", "-g", "1e12", "--checkpoint", checkpoint, "--checkpoint-every", 1};
        try (Running killed = product.start(product.aeon(endless))) {
            killed.await(() -> Files.exists(checkpoint));
        }
        try (Running stopped = product.start(product.aeon(endless))) {
            stopped.await(() -> Files.readString(stopped.err()).contains("resuming"));
            stopped.process().destroy();
            assertEquals(TERMINATED, stopped.finish().status());
        }
        BigInteger saved = new BigInteger(
                product.run(product.aeon("run", checkpoint, "-g", 0, "--json")).text("generation"));
        String target = saved + "+7";
        assertEquals(
                product.run(product.aeon("run", "busy.rle", "-g", target, "-o", "-"))
                        .lines(),
                product.run(product.aeon("run", "busy.rle", "-g", target, "-o", "-", "--checkpoint", checkpoint))
                        .lines());
    }

    @Test
    void completesOptionsInBash() throws Exception {
        String script = "source <(./aeon completion); COMP_WORDS=(aeon run --gen); COMP_CWORD=2;"
                + " COMP_LINE='aeon run --gen'; _complete_aeon 2>/dev/null; echo \"${COMPREPLY[@]}\"";
        assertEquals(
                List.of("--generations"),
                product.run(product.command("bash", "-c", script)).lines());
    }

    @Test
    void everyLibraryHasItsNotice() throws Exception {
        String notices = Files.readString(product.folder.resolve("lib/THIRD-PARTY.md"));
        try (Stream<Path> files = Files.list(product.folder.resolve("lib"))) {
            assertEquals(
                    List.of(),
                    files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".jar") && !name.startsWith("aeon"))
                            .filter(name -> !notices.contains("`" + name.replaceFirst("-\\d.*", "") + "`"))
                            .toList());
        }
    }

    @Test
    void aScaffoldedPluginBuildsInstallsAndShowsItself() throws Exception {
        Path project = scratch.resolve("Sea Trial");
        product.run(product.aeon("plugins", "new", project)).lines();
        product.run(product.aeon("plugins", "new", project)).assertFails(1, "not empty");
        Path maven = Path.of(System.getProperty("maven.home"), "bin", "mvn");
        Invocation build = product.run(product.command(maven, "-B", "verify").directory(project.toFile()));
        assertTrue(build.out().contains("BUILD SUCCESS") && build.out().contains("ShipSpotterTest"), build.out());

        product.run(product.aeon("plugins", "install", project.resolve("target/sea-trial.jar")))
                .lines();
        Invocation identify = product.run(product.aeon("identify", "glider"));
        assertTrue(identify.out().contains("Ahoy, glider!"), identify.toString());

        assumeFalse(GraphicsEnvironment.isHeadless());
        Path probe = new GeneratedJar()
                .provider(OverlayProvider.class, "Probe", PROBE)
                .writeTo(scratch.resolve("probe/probe.jar"));
        Path temporary = Files.createDirectory(scratch.resolve("temporary"));
        try (Running workbench = product.start(
                withJavaOptions("-Djava.io.tmpdir=temporary", product.aeon("glider", "--plugins", probe)))) {
            workbench.await(() -> Files.readString(workbench.out()).contains("5 cells aboard"));
            assertEquals("", Files.readString(workbench.err()));
            workbench.process().destroy();
            assertEquals(TERMINATED, workbench.finish().status());
        }
        try (Stream<Path> left = Files.list(temporary)) {
            assertEquals(
                    List.of(),
                    left.filter(file -> file.toString().endsWith(".tmp")).toList());
        }
    }
}
