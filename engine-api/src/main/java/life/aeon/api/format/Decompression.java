package life.aeon.api.format;

import com.google.common.io.CountingInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import life.aeon.api.Progress;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReadAheadInputStream;

/** Undoes gzip where an input has it. */
final class Decompression {
    private static final int BUFFER_BYTES = 1 << 16;

    /** Inflating takes about as long as parsing, so a large gzip is inflated on a thread of its own. */
    private static final int WORTH_A_THREAD_BYTES = 1 << 19;

    private static final int READ_AHEAD_BYTES = 1 << 18;

    /** Few real patterns shrink by this factor, and text that is repeated without end shrinks by far more. */
    private static final int SUSPECT_RATIO = 32;

    private static final int PROBE_BUFFER_BYTES = 1 << 12;

    private Decompression() {}

    /** With 0 for {@code expectedBytes}, the size is unknown. */
    static InputStream of(InputStream raw, long expectedBytes, Progress progress) throws IOException {
        InputStream in = new BufferedInputStream(raw, BUFFER_BYTES);
        in.mark(Integer.MAX_VALUE);
        boolean gzip = (in.read() | in.read() << Byte.SIZE) == GZIPInputStream.GZIP_MAGIC;
        in.reset();
        if (gzip) {
            inflateWhileSuspect(in, progress);
            in.reset();
        }
        // Lets go of what has been read.
        in.mark(0);
        if (!gzip) {
            return in;
        }
        InputStream inflated = new GZIPInputStream(in, BUFFER_BYTES);
        if (expectedBytes > WORTH_A_THREAD_BYTES) {
            inflated = ReadAheadInputStream.builder()
                    .setInputStream(inflated)
                    .setBufferSize(READ_AHEAD_BYTES)
                    .get();
        }
        return new MeteredInput(inflated, 0, progress);
    }

    /** Such data inflates many times faster than it parses, so one that passes the limit is refused much sooner. */
    private static void inflateWhileSuspect(InputStream in, Progress progress) throws IOException {
        CountingInputStream packed = new CountingInputStream(CloseShieldInputStream.wrap(in));
        byte[] scratch = new byte[BUFFER_BYTES];
        try (InputStream probe = new MeteredInput(new GZIPInputStream(packed, PROBE_BUFFER_BYTES), 0, progress)) {
            long inflated = 0;
            int count = 0;
            while (count >= 0 && packed.getCount() <= 4 * PROBE_BUFFER_BYTES + inflated / SUSPECT_RATIO) {
                count = probe.read(scratch);
                inflated += count;
            }
        }
    }
}
