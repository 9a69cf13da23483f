package life.aeon.app.cli;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code --memory}. */
final class MemorySize {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?) ?([kmgt])(?:i?b)?");
    private static final long LEAST_BYTES = 1 << 20;

    private MemorySize() {}

    /** The bytes in {@code 512m}, {@code 1.5G} or {@code 8GiB}. */
    static long parse(String text) {
        Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!size.matches()) {
            throw new UsageException("--memory takes a size with its unit, such as 512m or 8g, not \"" + text + "\"");
        }
        long unit = 1L << (10 * ("kmgt".indexOf(size.group(2)) + 1));
        long bytes = (long) (new BigDecimal(size.group(1)).doubleValue() * unit);
        if (bytes < LEAST_BYTES) {
            throw new UsageException("--memory must be at least 1m");
        }
        return bytes;
    }

    /** A budget is a ceiling, so one that the heap cannot hold means "all that there is", less room for patterns. */
    static long withinHeap(long bytes) {
        return Math.min(bytes, Runtime.getRuntime().maxMemory() / 8 * 7);
    }
}
