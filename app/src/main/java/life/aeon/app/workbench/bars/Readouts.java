package life.aeon.app.workbench.bars;

import java.math.BigInteger;
import java.util.Locale;
import life.aeon.api.text.Magnitudes;
import life.aeon.app.document.Speed;

/** The workbench's own quantities in words. */
final class Readouts {
    private static final int LONGEST_PLAIN_BITS = 12;

    private Readouts() {}

    /** Cells to pixels, as Golly writes it. */
    static String scale(double zoom) {
        if (zoom >= 0) {
            return "1:" + trimmed(Math.pow(2, zoom));
        }
        return (-zoom <= LONGEST_PLAIN_BITS ? trimmed(Math.pow(2, -zoom)) : "2^" + trimmed(-zoom)) + ":1";
    }

    private static String trimmed(double value) {
        return String.format(Locale.ROOT, "%.1f", value).replaceFirst("\\.0$", "");
    }

    static String step(BigInteger step) {
        boolean power = step.bitCount() == 1 && step.bitLength() > LONGEST_PLAIN_BITS;
        return power ? "2^" + (step.bitLength() - 1) : Magnitudes.brief(step);
    }

    static String pace(Speed speed) {
        return speed.step().equals(BigInteger.ONE) ? speed.stepsPerSecond() + " gen/s" : "step " + step(speed.step());
    }

    static String bytes(long bytes) {
        double megabytes = bytes / 0x1p20;
        return megabytes < 1024 ? (long) Math.ceil(megabytes) + " MB" : trimmed(megabytes / 1024) + " GB";
    }
}
