package life.aeon.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.CancellationException;

/** The process's standard output, which tells a reader that has had enough, such as {@code head}, from a full disk. */
final class StandardOutput extends FileOutputStream {
    /** Unchecked, so that it passes through a {@code PrintStream}. */
    static final class ReaderGone extends CancellationException {
        private static final long serialVersionUID = 1L;
    }

    StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            if (isPipe()) {
                throw new ReaderGone();
            }
            throw e;
        }
    }

    /** Java gives the cause of a failure only in the user's language. But a pipe, unlike a file, has no position. */
    private boolean isPipe() {
        try {
            return getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }
}
