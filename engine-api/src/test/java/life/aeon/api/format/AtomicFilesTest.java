package life.aeon.api.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import life.aeon.api.AeonException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeEarlierFile() throws IOException {
        file = Files.writeString(folder.resolve("kept.rle"), "earlier");
    }

    private void assertOnlyFileHolds(String text) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
        assertEquals(text, Files.readString(file));
    }

    @Test
    void replacesTheFileEvenIfTheContentClosesItsStream() throws IOException {
        AtomicFiles.write(file, out -> {
            out.write('n');
            out.close();
        });
        assertOnlyFileHolds("n");
    }

    @Test
    void aFullDiskLeavesTheEarlierFileAndSaysWhy() throws IOException {
        AeonException failure = assertThrows(
                AeonException.class,
                () -> AtomicFiles.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }));
        assertEquals("cannot write " + file + ": No space left on device", failure.getMessage());
        assertOnlyFileHolds("earlier");
    }

    @Test
    void cancellationLeavesTheEarlierFile() throws IOException {
        assertThrows(
                CancellationException.class,
                () -> AtomicFiles.write(file, out -> {
                    throw new CancellationException();
                }));
        assertOnlyFileHolds("earlier");
    }

    @Test
    void aShutdownInMidSaveLeavesTheEarlierFileAndNoDraft() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Quitter.class.getName(), file.toString())
                .start();
        assertEquals(Quitter.STATUS, child.waitFor());
        assertOnlyFileHolds("earlier");
    }

    /** Shuts down as Ctrl+C does, half way through a save. */
    static final class Quitter {
        static final int STATUS = 130;

        private Quitter() {}

        public static void main(String[] args) {
            AtomicFiles.write(Path.of(args[0]), out -> {
                out.write(new byte[1 << 20]);
                System.exit(STATUS);
            });
        }
    }

    @Test
    void aMissingFolderAndAFolderAreRefusedAhead() {
        for (Path bad : List.of(folder.resolve("missing/a.rle"), folder)) {
            String message = assertThrows(AeonException.class, () -> AtomicFiles.checkWritable(bad))
                    .getMessage();
            assertTrue(message.startsWith("cannot write " + bad) && message.contains("folder"), message);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsPermissionsAndLinks() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        AtomicFiles.write(link, out -> out.write('n'));
        assertTrue(Files.isSymbolicLink(link));
        assertEquals("n", Files.readString(file));
        assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }
}
