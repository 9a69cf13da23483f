package life.aeon.api;

/** A refusal or failure whose message is written for the user, who sees it without a stack trace. */
public class AeonException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public AeonException(String message) {
        super(message);
        reason = message;
    }

    public AeonException(String message, Throwable cause) {
        super(message, cause);
        reason = message;
    }

    @Override
    public String getMessage() {
        return reason;
    }
}
