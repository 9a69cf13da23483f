package life.aeon.app.startup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import life.aeon.app.cli.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    /** A job that failed would quietly leave its classes out of the archive. */
    @Test
    void everyJobSucceeds(@TempDir Path scratch) throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        List<Integer> statuses = Rehearsal.perform(
                scratch, new Terminal(new PrintStream(OutputStream.nullOutputStream()), new PrintStream(err), false));
        assertEquals(Collections.nCopies(Rehearsal.JOBS.size(), 0), statuses, err.toString(UTF_8));
    }
}
