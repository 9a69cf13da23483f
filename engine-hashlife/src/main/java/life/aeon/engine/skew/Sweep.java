package life.aeon.engine.skew;

import static life.aeon.engine.hashlife.Quads.ROW_MASK;
import static life.aeon.engine.hashlife.Quads.east;
import static life.aeon.engine.hashlife.Quads.row;
import static life.aeon.engine.hashlife.Quads.west;
import static life.aeon.engine.hashlife.Shortlist.ENTRY_WORDS;

import life.aeon.engine.hashlife.Quads;
import life.aeon.engine.hashlife.Shortlist;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * One collection. It keeps the faces that it is told to, and as many of the most valuable results as fit in a part of
 * the records. Nothing is allocated once the tables start to change, so an OutOfMemoryError leaves them as they were.
 */
final class Sweep {
    /** Optional results may fill one part in this many. Less would forget more; more would collect more. */
    private static final int KEPT_PART = 3;

    /** Being asked for again counts as much as this many levels of height, and not being asked as much against. */
    private static final int REUSE_WORTH = 3;

    private static final int MARKED = 1;

    private final Tables tables;
    private final Faces faces;
    private final int firstDroppedTag;

    /** By old id: 0 for a face that goes; otherwise a mark, and in the end its new id. */
    private final int[] newIds;

    private final IntArrayList unvisited = new IntArrayList();
    private int markedRecords;
    private long idleEntries;
    private long reusedEntries;

    /** Entries with a tag from {@code firstDroppedTag} up are dropped, so that those tags can be used again. */
    Sweep(Tables tables, int firstDroppedTag) {
        this.tables = tables;
        this.firstDroppedTag = firstDroppedTag;
        faces = tables.faces();
        newIds = new int[tables.records().end()];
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

    void collect() {
        long[] wanted = chooseWanted();
        int mostRecords = markedRecords + (newIds.length - markedRecords) / KEPT_PART;
        int end = 0;
        while (end < wanted.length && markedRecords < mostRecords) {
            for (int word = 0; word < ENTRY_WORDS; word++, end++) {
                keep(west(wanted[end]));
                keep(east(wanted[end] & ROW_MASK));
            }
        }
        closeUp();
        for (int at = 0; at < end; at += ENTRY_WORDS) {
            restore(wanted[at], newRow(wanted[at + 1]), wanted[at + 2]);
        }
        tables.records().releaseUnusedPages();
    }

    /** How much an entry is worth keeping. */
    private static int worth(long notes) {
        int demand = (notes & Results.REUSED) != 0 ? 2 : (notes & Results.KEPT) != 0 ? 0 : 1;
        return Results.heightOf(notes) + demand * REUSE_WORTH;
    }

    private long[] chooseWanted() {
        Shortlist shortlist = new Shortlist(Results.HEIGHTS + 2 * REUSE_WORTH);
        tables.results().forEach(faces, (first, second, third) -> {
            if (Results.tagOf(first) < firstDroppedTag) {
                shortlist.count(worth(third));
            }
            if ((third & Results.KEPT) != 0) {
                reusedEntries += (third & Results.REUSED) != 0 ? 1 : 0;
                idleEntries += (third & Results.REUSED) != 0 ? 0 : 1;
            }
        });
        long[] wanted = shortlist.open(newIds.length / KEPT_PART);
        tables.results().forEach(faces, (first, second, third) -> {
            if (Results.tagOf(first) < firstDroppedTag) {
                shortlist.offer(worth(third), first, second, third);
            }
        });
        return wanted;
    }

    /** Adds the marked faces afresh, in order. Each lands no later than it was, and after its children. */
    private void closeUp() {
        tables.records().rewind();
        tables.overflow().clear();
        faces.count = 0;
        for (int id = 1; id < newIds.length; id++) {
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
