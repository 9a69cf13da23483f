package life.aeon.app.product;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import life.aeon.app.cli.Invocation;

/** The release archive, unpacked outside the checkout into a read-only path with spaces. */
final class Product implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 300;

    final Path folder;
    private final Path scratch;

    Product(Path scratch) throws Exception {
        this.scratch = scratch;
        folder = Files.createDirectory(scratch.resolve("Program Files"));
        run(command("tar", "xzf", System.getProperty("aeon.archive"), "--strip-components=1", "-C", folder))
                .lines();
        run(command("chmod", "-R", "a-w", folder)).lines();
        Files.createSymbolicLink(scratch.resolve("aeon"), Path.of("Program Files/bin/aeon"));
        run(withJavaOptions("-Daeon.classes.wait=true", aeon("--version"))).lines();
        if (!GraphicsEnvironment.isHeadless()) {
            try (Running workbench = start(aeon("glider"))) {
                workbench.await(this::hasWindowArchive);
                workbench.process().destroy();
                workbench.finish();
            }
        }
    }

    private boolean hasWindowArchive() {
        return Stream.of(folder.resolve("lib"), scratch.resolve("my home/cache"))
                .flatMap(cache -> Stream.ofNullable(cache.toFile().list()).flatMap(Stream::of))
                .anyMatch(name -> name.endsWith("-window.jsa"));
    }

    /** The launcher, reached through a link, on this test's Java. */
    ProcessBuilder aeon(Object... arguments) {
        ProcessBuilder aeon = command(arguments);
        aeon.command().addFirst(scratch.resolve("aeon").toString());
        return aeon;
    }

    ProcessBuilder command(Object... words) {
        List<String> command =
                new ArrayList<>(Stream.of(words).map(String::valueOf).toList());
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        Map<String, String> environment = builder.environment();
        environment.put("AEON_HOME", scratch.resolve("my home").toString());
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.keySet().removeAll(List.of("AEON_JAVA_OPTIONS", "LANG", "LC_ALL", "LC_CTYPE"));
        return builder;
    }

    static ProcessBuilder withJavaOptions(String options, ProcessBuilder aeon) {
        aeon.environment().put("AEON_JAVA_OPTIONS", options);
        return aeon;
    }

    Invocation run(ProcessBuilder command) throws Exception {
        try (Running running = start(command)) {
            return running.finish();
        }
    }

    Running start(ProcessBuilder command) throws IOException {
        Path out = Files.createTempFile(scratch, "out", null);
        Path err = Files.createTempFile(scratch, "err", null);
        return new Running(
                command.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    }

    /** Lets the scratch folder be deleted. */
    @Override
    public void close() throws Exception {
        run(command("chmod", "-R", "u+w", folder));
    }

    /** A process that is killed when closed. */
    record Running(Process process, Path out, Path err) implements AutoCloseable {
        /** Fails if the process ends first. */
        void await(Callable<Boolean> condition) throws Exception {
            for (int tries = 0; !condition.call(); tries++) {
                assertTrue(process.isAlive() && tries < PATIENCE_SECONDS * 20, Files.readString(err));
                Thread.sleep(50);
            }
        }

        Invocation finish() throws Exception {
            assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS));
            return new Invocation(process.exitValue(), Files.readString(out), Files.readString(err));
        }

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }
}
