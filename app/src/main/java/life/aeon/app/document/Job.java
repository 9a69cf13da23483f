package life.aeon.app.document;

import com.google.common.base.Throwables;
import java.time.Duration;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;

/** The progress of one piece of background work, as the user sees and cancels it. Any thread may use it. */
public final class Job implements Progress {
    /** Work that ends sooner than this is not worth showing. */
    private static final Duration NOTICEABLE = Duration.ofMillis(300);

    private final String title;
    private final long startNanos = System.nanoTime();
    private volatile boolean cancelled;
    private volatile boolean unwanted;
    private volatile double fraction;

    public Job(String title) {
        this.title = title;
    }

    /** A failure as a sentence for the user. */
    public static String describe(Throwable failure) {
        if (failure instanceof AeonException refusal) {
            String reason = refusal.getMessage();
            boolean startsWithWord = reason.matches("(?s)[a-z]+ .*");
            return startsWithWord ? Character.toUpperCase(reason.charAt(0)) + reason.substring(1) : reason;
        }
        if (Throwables.getRootCause(failure) instanceof OutOfMemoryError) {
            return "There is not enough memory for that. Nothing was changed.";
        }
        return "Something unexpected went wrong: " + failure;
    }

    public String title() {
        return title;
    }

    public double fraction() {
        return fraction;
    }

    /** Whether it has gone on long enough for the user to be waiting. */
    public boolean isNoticeable() {
        return System.nanoTime() - startNanos > NOTICEABLE.toNanos();
    }

    public void cancel() {
        cancelled = true;
    }

    /** Lets it finish only if it is quick. */
    void cancelOnceNoticeable() {
        unwanted = true;
    }

    @Override
    public boolean isCancelled() {
        return cancelled || (unwanted && isNoticeable());
    }

    @Override
    public void report(double share) {
        fraction = share;
    }
}
