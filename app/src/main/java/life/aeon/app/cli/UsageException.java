package life.aeon.app.cli;

import life.aeon.api.AeonException;

/** Options that make no sense, alone or together. */
final class UsageException extends AeonException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }

    static void unless(boolean condition, String message) {
        if (!condition) {
            throw new UsageException(message);
        }
    }
}
