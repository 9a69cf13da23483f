package life.aeon.api.format;

import life.aeon.api.AeonException;

/** A fault on one line of an input. {@link PatternFiles} adds the input's name. */
public final class FormatException extends AeonException {
    private static final long serialVersionUID = 1L;

    /** A fault on this line, counted from 1. */
    public FormatException(long line, String cause) {
        super("line " + line + ": " + cause);
    }
}
