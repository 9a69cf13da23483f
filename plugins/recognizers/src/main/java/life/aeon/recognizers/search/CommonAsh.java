package life.aeon.recognizers.search;

import java.util.ArrayList;
import java.util.List;
import life.aeon.api.Progress;
import life.aeon.api.engine.Stepper;
import life.aeon.recognizers.search.KnownShapes.Contents;
import life.aeon.recognizers.separation.Separator;
import life.aeon.recognizers.shape.Canvas;
import life.aeon.recognizers.shape.Patch;
import life.aeon.recognizers.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Counts a little settled ash, of two states and range 1, by look-up. The cells are gathered into clumps whose boxes
 * stay out of one another's reach in every phase, so that each clump is what it would be alone.
 */
final class CommonAsh implements Stepper.RowVisitor {
    /** Cells this near can affect the same cell. */
    private static final int REACH = 2;

    /** The cost is quadratic, so more ash than this goes to the separator. */
    private static final int MAX_STRETCHES = 2048;

    private static final int RECENT_SCRAPS = 3;
    private static final int NONE = -1;

    private final KnownShapes known;
    private final Separator separator;
    private final Progress progress;

    /** Stretches of rows, each linked to the next of its clump. */
    private final long[] stretchX = new long[MAX_STRETCHES];

    private final long[] stretchY = new long[MAX_STRETCHES];
    private final long[] stretchCells = new long[MAX_STRETCHES];
    private final int[] nextStretch = new int[MAX_STRETCHES];
    private int stretches;

    /** Clumps that may yet reach each other. */
    private final List<Clump> scraps = new ArrayList<>();

    private final List<Clump> clumps = new ArrayList<>();
    private Clump spare = new Clump();

    private static final class Clump {
        long left;
        long top;
        long right;
        long bottom;
        int firstStretch;
        int lastStretch;

        @Nullable
        Contents contents;

        void cover(long otherLeft, long otherTop, long otherRight, long otherBottom) {
            left = Math.min(left, otherLeft);
            top = Math.min(top, otherTop);
            right = Math.max(right, otherRight);
            bottom = Math.max(bottom, otherBottom);
        }

        /** Each difference is negative if the gap on that side is too narrow. */
        boolean reaches(Clump other) {
            long across = (left - other.right - REACH) & (other.left - right - REACH);
            return (across & (top - other.bottom - REACH) & (other.top - bottom - REACH)) < 0;
        }
    }

    CommonAsh(KnownShapes known, Separator separator, Progress progress) {
        this.known = known;
        this.separator = separator;
        this.progress = progress;
    }

    /** The objects in a stepper that has settled, at an even generation; or null, if look-up does not suffice. */
    @Nullable
    List<String> apgcodes(Stepper stepper) {
        if (separator.rule().states() > 2 || separator.rule().range() > 1) {
            return null;
        }
        scraps.clear();
        clumps.clear();
        stretches = 0;
        stepper.forEachRow(this);
        if (stretches == MAX_STRETCHES) {
            return null;
        }
        for (Clump scrap : scraps) {
            absorbNeighbours(scrap);
            clumps.add(scrap);
        }
        for (int i = 0; i < clumps.size(); i++) {
            Clump clump = clumps.get(i);
            if (clump.contents == null && lookUp(clump)) {
                i = -1;
            }
        }
        List<String> apgcodes = new ArrayList<>(2 * clumps.size());
        for (Clump clump : clumps) {
            if (clump.contents == null || !apgcodes.addAll(clump.contents.apgcodes())) {
                return null;
            }
        }
        return apgcodes;
    }

    @Override
    public void visit(long x, long y, long live) {
        long bridged = live | (live << 1 & live >>> 1);
        while (bridged != 0 && stretches < MAX_STRETCHES) {
            // Adding the lowest bit carries through the lowest stretch, and clears it.
            long stretch = bridged & ~(bridged + Long.lowestOneBit(bridged));
            bridged ^= stretch;
            stretchX[stretches] = x;
            stretchY[stretches] = y;
            stretchCells[stretches] = live & stretch;
            nextStretch[stretches] = NONE;
            Clump clump = spare;
            clump.left = x + Long.numberOfTrailingZeros(stretch);
            clump.right = clump.left + Long.bitCount(stretch);
            clump.top = y;
            clump.bottom = y + 1;
            clump.firstStretch = stretches;
            clump.lastStretch = stretches++;
            if (!joinRecentScrap(clump)) {
                scraps.add(clump);
                spare = new Clump();
            }
        }
    }

    /** Rows mostly come in order, so this spares most stretches a comparison with every clump. */
    private boolean joinRecentScrap(Clump stretch) {
        for (int i = scraps.size() - 1; i >= Math.max(0, scraps.size() - RECENT_SCRAPS); i--) {
            if (scraps.get(i).reaches(stretch)) {
                absorb(scraps.get(i), stretch);
                return true;
            }
        }
        return false;
    }

    private void absorb(Clump clump, Clump other) {
        clump.cover(other.left, other.top, other.right, other.bottom);
        nextStretch[clump.lastStretch] = other.firstStretch;
        clump.lastStretch = other.lastStretch;
    }

    /** Moves into a clump every other that it reaches, or comes to reach. Returns whether there were any. */
    private boolean absorbNeighbours(Clump clump) {
        int before = clumps.size();
        int i = before;
        while (--i >= 0) {
            Clump other = clumps.get(i);
            if (clump.reaches(other) && other != clump) {
                absorb(clump, other);
                clumps.set(i, clumps.getLast());
                i = clumps.size() - 1;
                clumps.remove(i);
            }
        }
        return clumps.size() < before;
    }

    /** Returns true if the clump's other phases reach other clumps, which it then absorbs. */
    private boolean lookUp(Clump clump) {
        Canvas canvas = new Canvas(new Rect(clump.left, clump.top, clump.right, clump.bottom), 1);
        for (int stretch = clump.firstStretch; stretch != NONE; stretch = nextStretch[stretch]) {
            canvas.or(0, stretchX[stretch], stretchY[stretch], stretchCells[stretch]);
        }
        Patch cells = canvas.finish();
        Contents contents = known.get(cells.shape());
        if (contents == null) {
            contents = known.learn(cells.shape(), separator, progress);
        }
        if (contents.envelope() != null) {
            Rect envelope = contents.envelope().translate(cells.x(), cells.y());
            clump.cover(envelope.left(), envelope.top(), envelope.right(), envelope.bottom());
            if (absorbNeighbours(clump)) {
                return true;
            }
        }
        clump.contents = contents;
        return false;
    }
}
