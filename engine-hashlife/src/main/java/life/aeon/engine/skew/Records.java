package life.aeon.engine.skew;

import java.util.Arrays;
import life.aeon.api.AeonException;
import life.aeon.engine.hashlife.Quads;

/**
 * Cache lines, handed out in order: one for each face, and more after a leaf for its cells.
 *
 * <p>Most keys contain a face that few other keys do, and it is nearly always their newest. So that face's record holds
 * the first entries whose keys it is the newest id of, and only later ones go to the {@link Overflow}. New work then
 * reads only lines that it has just written, and old work that is replayed finds its entries side by side.
 */
final class Records {
    static final int WORDS = 8;
    static final int BYTES = WORDS * Long.BYTES;

    /** Two words for {@link Faces}: a branch's rows of children, or a leaf's header. */
    static final int CONTENT = 0;

    /** One word for {@link Faces}: two branches with this one as their newest child. */
    static final int PARENTS = 2;

    /** The remaining words, for {@link Results}: two cubes with this one as their newest input. */
    static final int CUBES = 3;

    /** Words to skip so that records start on cache lines, as they do in an array that has a heap region to itself. */
    private static final int ALIGNMENT = 6;

    private static final int PAGE_BITS = 15;
    private static final int IN_PAGE = (1 << PAGE_BITS) - 1;
    private static final int MOST_PAGES = 1 << (Quads.ID_BITS - PAGE_BITS);

    /** One fewer than a page has ids. */
    private static final int RECORDS_A_PAGE = (Pages.WORDS - ALIGNMENT) / WORDS;

    static final long MOST_BYTES = (long) MOST_PAGES * Pages.BYTES;

    private final Pages supply;
    private final long[][] pages = new long[MOST_PAGES][];
    private int pageCount;
    private int end;

    /** Record 0 stays blank, so that empty space has empty children. */
    Records(Pages supply) {
        this.supply = supply;
        add(1);
    }

    long[] pageOf(int id) {
        return pages[id >>> PAGE_BITS];
    }

    /** Where the record's words start on its page. */
    static int startOf(int id) {
        return ALIGNMENT + (id & IN_PAGE) * WORDS;
    }

    /** Above every id. */
    int end() {
        return end;
    }

    /** The first id from this one on that has a place on a page. */
    static int atOrAfter(int id) {
        return (id & IN_PAGE) == RECORDS_A_PAGE ? id + 1 : id;
    }

    /** The id of the first of some new records on one page. That one is blank, and so are any that were passed over. */
    int add(int count) {
        if ((end & IN_PAGE) + count > RECORDS_A_PAGE) {
            Arrays.fill(pageOf(end), startOf(end), Pages.WORDS, 0);
            end = (end | IN_PAGE) + 1;
        }
        if (end >>> PAGE_BITS == pageCount) {
            addPage();
        }
        int id = end;
        long[] page = pageOf(id);
        int start = startOf(id);
        for (int word = 0; word < WORDS; word++) {
            page[start + word] = 0;
        }
        end = id + count;
        return id;
    }

    private void addPage() {
        if (pageCount == MOST_PAGES) {
            throw new AeonException("the pattern is too intricate for SkewLife; choose another engine");
        }
        pages[pageCount] = supply.take();
        pageCount++;
    }

    /** Hands out ids from 1 again. A record keeps its words until its own place is handed out. */
    void rewind() {
        end = 1;
    }

    void releaseUnusedPages() {
        while (pageCount - 1 > end >>> PAGE_BITS) {
            supply.giveBack(pages[--pageCount]);
        }
    }
}
