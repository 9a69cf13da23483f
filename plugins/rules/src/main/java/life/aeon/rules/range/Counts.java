package life.aeon.rules.range;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;

/** The list of counts after S or B. */
final class Counts {
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9})(?:(?:-|\\.\\.)(\\d{1,9}))?");

    private record Span(int least, int most) {}

    private Counts() {}

    static BitSet parse(String list, int limit) {
        List<Span> spans = new ArrayList<>();
        for (String item : Splitter.on(',').omitEmptyStrings().split(list)) {
            spans.add(span(item, limit));
        }
        // In order, each count is set once however often the spans overlap.
        spans.sort(Comparator.comparingInt(Span::least));
        BitSet counts = new BitSet();
        for (Span span : spans) {
            if (span.most >= counts.length()) {
                counts.set(Math.max(span.least, counts.length()), span.most + 1);
            }
        }
        return counts;
    }

    private static Span span(String item, int limit) {
        Matcher ends = SPAN.matcher(item);
        if (!ends.matches()) {
            throw new AeonException("counts are written like 5, 5-8 or 5..8");
        }
        int least = Integer.parseInt(ends.group(1));
        int most = ends.group(2) == null ? least : Integer.parseInt(ends.group(2));
        if (most < least) {
            throw new AeonException("the counts " + item + " run backwards");
        }
        if (most > limit) {
            throw new AeonException("the count " + most + " is above this neighbourhood's limit of " + limit);
        }
        return new Span(least, most);
    }

    static String format(BitSet counts, boolean hrot) {
        StringJoiner list = new StringJoiner(",");
        for (int least = counts.nextSetBit(0); least >= 0; ) {
            int most = counts.nextClearBit(least) - 1;
            list.add(!hrot ? least + ".." + most : least == most ? Integer.toString(least) : least + "-" + most);
            least = counts.nextSetBit(most + 1);
        }
        return list.toString();
    }
}
