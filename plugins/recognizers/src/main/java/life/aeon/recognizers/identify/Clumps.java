package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Motion;

/** Cuts a pattern at vast empty gaps, such as those between old ash and its escaped gliders. */
final class Clumps {
    private static final int GAP_LEVEL = 34;

    /** Clumps are further apart than this, which dwarfs any object and any one period's travel. */
    static final BigInteger GAP = BigInteger.ONE.shiftLeft(GAP_LEVEL);

    private static final int MAX_PIECES = 256;

    private Clumps() {}

    /** Each clump on a tree no larger than it needs; none at all if the cells are in too many places. */
    static List<Pattern> of(Pattern cells) {
        List<Box> boxes = new ArrayList<>();
        Deque<Pattern> pending = new ArrayDeque<>(List.of(cells));
        for (int pieces = 0; !pending.isEmpty(); ) {
            Pattern piece = pending.pop();
            if (piece.root().level() > GAP_LEVEL) {
                pending.addAll(liveQuadrants(piece));
            } else {
                pieces++;
                merge(piece.bounds().orElseThrow(), boxes);
            }
            if (pieces + pending.size() > MAX_PIECES) {
                return List.of();
            }
        }
        return boxes.stream().map(box -> cut(cells, box)).toList();
    }

    private static List<Pattern> liveQuadrants(Pattern piece) {
        Branch root = (Branch) piece.root();
        BigInteger half = BigInteger.ONE.shiftLeft(root.level() - 1);
        List<Pattern> live = new ArrayList<>();
        for (int quadrant = 0; quadrant < 4; quadrant++) {
            if (!root.child(quadrant).isEmpty()) {
                live.add(Pattern.of(
                        root.child(quadrant),
                        (quadrant & 1) == 0
                                ? piece.rootLeft()
                                : piece.rootLeft().add(half),
                        quadrant < 2 ? piece.rootTop() : piece.rootTop().add(half)));
            }
        }
        return live;
    }

    private static void merge(Box box, List<Box> apart) {
        for (int i = 0; i < apart.size(); i++) {
            if (apart.get(i).intersection(box.grow(GAP)).isPresent()) {
                merge(box.union(apart.remove(i)), apart);
                return;
            }
        }
        apart.add(box);
    }

    private static Pattern cut(Pattern cells, Box box) {
        int level = Pattern.levelToHold(box.width().max(box.height()));
        return Pattern.of(cells.crop(box).square(box.left(), box.top(), level), box.left(), box.top());
    }

    /** Whether the second box lies a gap east or south of the first, and these motions never narrow that gap. */
    static boolean staysAhead(Box first, Motion firstMotion, Box second, Motion secondMotion) {
        BigInteger firstPeriod = firstMotion.period();
        BigInteger secondPeriod = secondMotion.period();
        boolean east = second.left().subtract(first.right()).compareTo(GAP) > 0
                && secondMotion
                                .dx()
                                .multiply(firstPeriod)
                                .compareTo(firstMotion.dx().multiply(secondPeriod))
                        >= 0;
        boolean south = second.top().subtract(first.bottom()).compareTo(GAP) > 0
                && secondMotion
                                .dy()
                                .multiply(firstPeriod)
                                .compareTo(firstMotion.dy().multiply(secondPeriod))
                        >= 0;
        return east || south;
    }
}
