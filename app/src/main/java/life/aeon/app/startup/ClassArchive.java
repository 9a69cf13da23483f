package life.aeon.app.startup;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import life.aeon.app.home.Installation;

/**
 * Keeps the class-data archives, from which the JVM maps classes already parsed and verified: one for the commands, and
 * a larger one for the workbench, which can be made only where there is a display. A launcher gives the start of their
 * paths in the property {@code aeon.classes}. The JVM itself refuses an archive made by another JVM or from other JARs;
 * Aeon then runs without one, and has a new one made by a process of its own.
 */
public final class ClassArchive {
    private static final String PROPERTY = "aeon.classes";

    /** After an attempt that left no archive. */
    private static final Duration RETRY_DELAY = Duration.ofMinutes(10);

    /** Leaves the processor to a window that is opening. */
    private static final Duration WINDOW_HEAD_START = Duration.ofSeconds(4);

    private ClassArchive() {}

    /** Costs next to nothing while the archive is in use. Never fails, since an archive only saves time. */
    public static void renewIfUnused(boolean forWindow) {
        String stem = System.getProperty(PROPERTY);
        String name = stem + (forWindow ? "-window.jsa" : ".jsa");
        if (stem == null
                || (new File(name).exists()
                        && System.getProperty("java.vm.info", "").contains("sharing"))) {
            return;
        }
        try {
            Path archive = Path.of(name).toAbsolutePath();
            if (claimAttempt(archive)) {
                Process maker = java(
                                "-cp",
                                Installation.jar().toString(),
                                ClassArchive.class.getName(),
                                archive.toString(),
                                forWindow ? Rehearsal.WINDOW : "commands")
                        .start();
                if (Boolean.getBoolean(PROPERTY + ".wait")) {
                    maker.waitFor();
                }
            }
        } catch (IOException unwritable) {
            // Aeon goes on starting at the JVM's ordinary speed.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** One archive for each JVM and build, so that flags which forbid sharing do not cost one at every start. */
    private static boolean claimAttempt(Path archive) throws IOException {
        Path record = sibling(archive, ".attempt");
        Path jar = Installation.jar();
        String attempt = String.join(
                "\n",
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"),
                jar.toString(),
                Files.getLastModifiedTime(jar).toString());
        if (Files.exists(record) && Files.readString(record).equals(attempt)) {
            Instant retry = Files.getLastModifiedTime(record).toInstant().plus(RETRY_DELAY);
            if (Files.exists(archive) || Instant.now().isBefore(retry)) {
                return false;
            }
        }
        Files.createDirectories(archive.resolveSibling(""));
        Files.writeString(record, attempt);
        return true;
    }

    /** Takes an archive and what to rehearse for it. It appears whole or not at all: a torn one could crash a JVM. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path archive = Path.of(arguments[0]);
        String rehearsed = arguments[1];
        if (rehearsed.equals(Rehearsal.WINDOW)) {
            Thread.sleep(WINDOW_HEAD_START);
        }
        String unique = "." + ProcessHandle.current().pid();
        Path classList = sibling(archive, unique + ".list");
        Path draft = sibling(archive, unique + ".tmp");
        try {
            String jar = Installation.jar().toString();
            if (!succeeds(
                    "-XX:DumpLoadedClassList=" + classList,
                    "-D" + Rehearsal.PROPERTY + "=true",
                    "-jar",
                    jar,
                    rehearsed)) {
                return;
            }
            dropResolvedConstants(classList);
            if (succeeds(
                    "-Xshare:dump",
                    "-XX:SharedClassListFile=" + classList,
                    "-XX:SharedArchiveFile=" + draft,
                    "-cp",
                    jar)) {
                // The JVM writes it read-only, and Windows would refuse to replace such a file next time.
                draft.toFile().setWritable(true);
                Files.move(draft, archive, ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(classList);
            Files.deleteIfExists(draft);
        }
    }

    /**
     * To resolve a class's constants ahead of time the JVM links it, and it will not archive a linked class whose file
     * is older than Java 6, as picocli's are.
     */
    private static void dropResolvedConstants(Path classList) throws IOException {
        Files.write(
                classList,
                Files.readAllLines(classList).stream()
                        .filter(line -> !line.startsWith("@cp "))
                        .toList());
    }

    private static boolean succeeds(String... arguments) throws IOException, InterruptedException {
        return java(arguments).start().waitFor() == 0;
    }

    /** A silent JVM like this one. Only flags that an archive must match are passed on, not a user's agents or logs. */
    private static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+SuppressFatalErrorMessage"));
        // Keeps it out of a Mac's Dock.
        command.add("-Dapple.awt.UIElement=true");
        for (String flag : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (flag.matches("-Xmx.*|-XX:(MaxRAM|G1Heap).*|-XX:[+-]Use\\w*(ZGC|Oops|Pointers|Headers|Pages)")) {
                command.add(flag);
            }
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
    }

    private static Path sibling(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }
}
