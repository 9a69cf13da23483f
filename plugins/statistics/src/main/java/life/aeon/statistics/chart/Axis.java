package life.aeon.statistics.chart;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import life.aeon.api.text.Magnitudes;

/**
 * Brings numbers of any size into the range and precision of a {@code double}, in which the charting library works,
 * and turns its ticks back into labels.
 *
 * @param offset subtracted first, where the values are too close together for their size
 * @param exponent the power of ten by which a linear axis then divides
 */
record Axis(boolean logarithmic, BigDecimal offset, int exponent) {
    private static final MathContext LINEAR_DIGITS = new MathContext(8);
    private static final MathContext LOG_DIGITS = new MathContext(3);

    /** Values that agree in this many digits are shown as differences. */
    private static final int TELLING_DIGITS = 6;

    /** A logarithmic axis over less than a tenfold range would look linear and have awkward labels, so it is linear. */
    static Axis spanning(List<? extends Number> values, boolean logarithmic) {
        List<BigDecimal> sorted =
                values.stream().filter(Axis::isNumber).map(Axis::exact).sorted().toList();
        if (sorted.isEmpty()) {
            return new Axis(false, BigDecimal.ZERO, 0);
        }
        BigDecimal least = sorted.get(0);
        BigDecimal greatest = sorted.getLast();
        if (logarithmic
                && sorted.stream()
                        .anyMatch(v -> v.signum() > 0 && v.movePointRight(1).compareTo(greatest) <= 0)) {
            return new Axis(true, BigDecimal.ZERO, 0);
        }
        BigDecimal range = greatest.subtract(least);
        BigDecimal size = greatest.abs().max(least.abs());
        boolean close = range.signum() > 0 && magnitude(size) - magnitude(range) >= TELLING_DIGITS;
        return new Axis(false, close ? least : BigDecimal.ZERO, magnitude(close ? range : size));
    }

    private static boolean isNumber(Number value) {
        return value instanceof BigInteger || value instanceof BigDecimal || Double.isFinite(value.doubleValue());
    }

    private static BigDecimal exact(Number value) {
        if (value instanceof BigInteger integer) {
            return new BigDecimal(integer);
        }
        return value instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(value.doubleValue());
    }

    /** The power of ten of the first digit. */
    private static int magnitude(BigDecimal value) {
        return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
    }

    /** Where a value is plotted; NaN if it has no place, as 0 has none on a logarithmic axis. */
    double place(Number value) {
        if (!isNumber(value)) {
            return Double.NaN;
        }
        BigDecimal exact = exact(value);
        if (!logarithmic) {
            return exact.subtract(offset)
                    .round(MathContext.DECIMAL64)
                    .scaleByPowerOfTen(-exponent)
                    .doubleValue();
        }
        return exact.signum() > 0 ? Magnitudes.log2(exact.unscaledValue()) * Math.log10(2) - exact.scale() : Double.NaN;
    }

    String label(double place) {
        // The library reaches its ticks by repeated addition, so one that should be whole may be just off.
        double tick = Math.rint(place * 1e9) / 1e9;
        if (!logarithmic) {
            return text(BigDecimal.valueOf(tick).round(LINEAR_DIGITS).scaleByPowerOfTen(exponent));
        }
        int decade = (int) Math.floor(tick);
        return text(BigDecimal.valueOf(Math.pow(10, tick - decade))
                .round(LOG_DIGITS)
                .scaleByPowerOfTen(decade));
    }

    /** What must be added to every label, as an ending for the axis's name; usually empty. */
    String note() {
        return offset.signum() == 0
                ? ""
                : " above " + (offset.scale() <= 0 ? Magnitudes.brief(offset.toBigInteger()) : offset.toString());
    }

    /** In full where that is short, and otherwise as {@code 2.5e299}. */
    private String text(BigDecimal value) {
        BigDecimal bare = value.stripTrailingZeros();
        int magnitude = magnitude(bare);
        if (magnitude > -5 && magnitude < (logarithmic ? 5 : 7)) {
            return String.format(Locale.ROOT, "%,." + Math.max(0, bare.scale()) + "f", bare);
        }
        return bare.scaleByPowerOfTen(-magnitude).toPlainString() + "e" + magnitude;
    }
}
