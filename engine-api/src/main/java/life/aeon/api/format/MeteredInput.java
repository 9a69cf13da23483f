package life.aeon.api.format;

import java.io.InputStream;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import org.apache.commons.io.input.ProxyInputStream;

/** Makes any reader of a stream report progress, heed cancellation and stop at the size limit. */
final class MeteredInput extends ProxyInputStream {
    private final long expectedBytes;
    private final Progress progress;
    private long count;

    /** With 0 for {@code expectedBytes}, the size is unknown and no progress is reported. */
    MeteredInput(InputStream in, long expectedBytes, Progress progress) {
        super(in);
        this.expectedBytes = expectedBytes;
        this.progress = progress;
        checkSize(expectedBytes);
    }

    @Override
    protected void afterRead(int bytes) {
        count += Math.max(bytes, 0);
        checkSize(count);
        progress.checkCancelled();
        if (expectedBytes > 0) {
            progress.report(Math.min(1, (double) count / expectedBytes));
        }
    }

    private static void checkSize(long bytes) {
        if (bytes > PatternFiles.MAX_BYTES) {
            throw new AeonException("it holds more than " + PatternFiles.MAX_BYTES_IN_WORDS + ", which is the limit");
        }
    }

    /** On a pipe nothing may be available, and some builds' gzip reader then stops after a member (JDK-8381670). */
    @Override
    public int available() {
        return 1;
    }
}
