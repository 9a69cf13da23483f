package life.aeon.engine.skew;

import static life.aeon.engine.hashlife.Quads.ROW_MASK;
import static life.aeon.engine.hashlife.Quads.east;
import static life.aeon.engine.hashlife.Quads.row;
import static life.aeon.engine.hashlife.Quads.west;
import static life.aeon.engine.hashlife.Shortlist.ENTRY_WORDS;

import java.util.Arrays;
import life.aeon.engine.hashlife.Quads;
import life.aeon.engine.hashlife.Shortlist;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Collects. It keeps the faces that it is told to, and as many of the most valuable results as fit in half of the other
 * records. Its arrays are made before the tables start to change, so a lack of room for them leaves those whole. They
 * serve every collection, since the JVM would let large garbage pile up far beyond the budget.
 */
final class Sweep {
    /** Its arrays take up to this part of what the tables do. */
    static final double SHARE_OF_TABLES = 0.15;

    /** A result keeps more than one record, so no more than one for this many of them could stay. */
    private static final int RECORDS_A_WANTED_ENTRY = 3;

    private static final int MARKED = 1;

    private final Tables tables;
    private final Faces faces;
    private final Shortlist shortlist = new Shortlist(2 * Results.HEIGHTS);
    private final IntArrayList unvisited = new IntArrayList();

    /** By old id, below {@link #oldEnd}: 0 for a face that goes; otherwise a mark, and in the end its new id. */
    private int[] newIds = {};

    private int oldEnd;
    private int markedRecords;
    private long idleEntries;
    private long reusedEntries;

    Sweep(Tables tables) {
        this.tables = tables;
        faces = tables.faces();
    }

    /** Starts a collection. */
    void begin() {
        oldEnd = tables.records().end();
        if (newIds.length < oldEnd) {
            newIds = new int[oldEnd + oldEnd / 8];
        }
        Arrays.fill(newIds, 0);
        unvisited.clear();
        markedRecords = 0;
        idleEntries = 0;
        reusedEntries = 0;
    }

    /** Keeps a face and all below it, and returns the same id. */
    int keep(int id) {
        visit(id);
        while (unvisited.notEmpty()) {
            int face = unvisited.removeAtIndex(unvisited.size() - 1);
            markedRecords += faces.sizeOf(face);
            for (int quadrant = 0; quadrant < Frame.QUADRANTS && !faces.isLeaf(face); quadrant++) {
                visit(faces.child(face, quadrant));
            }
        }
        return id;
    }

    private void visit(int id) {
        if (id != Quads.EMPTY && newIds[id] == 0) {
            newIds[id] = MARKED;
            unvisited.add(id);
        }
    }

    /** Ends a collection. Entries with a tag from {@code firstDroppedTag} up go, so that those can be used again. */
    void collect(int firstDroppedTag) {
        int wantedWords = chooseWanted(firstDroppedTag);
        long[] wanted = shortlist.entries();
        int mostRecords = markedRecords + (oldEnd - markedRecords) / 2;
        int end = 0;
        while (end < wantedWords && markedRecords < mostRecords) {
            for (int word = 0; word < ENTRY_WORDS; word++, end++) {
                keep(west(wanted[end]));
                keep(east(wanted[end] & ROW_MASK));
            }
        }
        closeUp();
        for (int at = 0; at < end; at += ENTRY_WORDS) {
            restore(wanted[at], newRow(wanted[at + 1]), wanted[at + 2]);
        }
    }

    /** An entry that has been asked for again outranks any other. After that, a higher one saves more work. */
    private static int worth(long notes) {
        return Results.heightOf(notes) + ((notes & Results.REUSED) != 0 ? Results.HEIGHTS : 0);
    }

    /** Fills the shortlist, and returns how many words that takes. */
    private int chooseWanted(int firstDroppedTag) {
        shortlist.clear();
        tables.results().forEach(faces, (first, second, third) -> {
            if (Results.tagOf(first) < firstDroppedTag) {
                shortlist.count(worth(third));
            }
            if ((third & Results.KEPT) != 0) {
                reusedEntries += (third & Results.REUSED) != 0 ? 1 : 0;
                idleEntries += (third & Results.REUSED) != 0 ? 0 : 1;
            }
        });
        int words = shortlist.open(oldEnd / RECORDS_A_WANTED_ENTRY);
        tables.results().forEach(faces, (first, second, third) -> {
            if (Results.tagOf(first) < firstDroppedTag) {
                shortlist.offer(worth(third), first, second, third);
            }
        });
        return words;
    }

    /** Adds the marked faces afresh, in order. Each lands no later than it was, and after its children. */
    private void closeUp() {
        tables.records().rewind();
        tables.overflow().clear();
        faces.count = 0;
        for (int id = 1; id < oldEnd; id++) {
            if (newIds[id] == MARKED) {
                newIds[id] = faces.isLeaf(id)
                        ? faces.copyLeaf(id)
                        : faces.branch(newRow(faces.row(id, 0)), newRow(faces.row(id, 1)));
            }
        }
    }

    private void restore(long first, long northAndSouth, long third) {
        long inputs = newRow(first);
        long outputs = Results.KEPT | Results.notesOfHeight(Results.heightOf(third)) | newRow(third);
        tables.results()
                .add(
                        Results.tagOf(first),
                        west(inputs),
                        east(inputs),
                        west(northAndSouth),
                        outputs,
                        east(northAndSouth));
    }

    private long newRow(long word) {
        return row(newIds[west(word)], newIds[east(word & ROW_MASK)]);
    }

    /** After the collection: the face's id, or 0 if it has gone. */
    int newId(int id) {
        return newIds[id];
    }

    /** Whether most of what the last collection kept was used again, which suggests that what it dropped was too. */
    boolean foundMostReused() {
        return reusedEntries > idleEntries;
    }
}
