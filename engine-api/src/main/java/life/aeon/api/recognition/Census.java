package life.aeon.api.recognition;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;

/** The objects of one snapshot. Every live cell is in exactly one object or is unresolved. Any thread may use it. */
public interface Census {
    /**
     * All the objects that share an apgcode.
     *
     * @param motion that of {@code sample}
     * @param sample one of them, at the origin
     */
    record Row(String apgcode, Optional<String> name, BigInteger count, Motion motion, Pattern sample) {
        public static final Comparator<Row> COMMONEST_FIRST =
                Comparator.comparing(Row::count).reversed().thenComparing(Row::apgcode);

        public Kind kind() {
            return motion.kind();
        }
    }

    /** The commonest first, then by apgcode. */
    List<Row> rows();

    /** The number of cells that belong to no periodic object. */
    BigInteger unresolved();

    /** Where the objects of a row are. Lazy, and possibly astronomical: limit it. */
    Stream<Finding> instances(String apgcode, Progress progress);

    /** The unresolved cells, in clumps. Lazy, and possibly astronomical: limit it. */
    Stream<Finding> unresolvedParts(Progress progress);
}
