package life.aeon.app.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import life.aeon.api.ui.Selection;
import org.jspecify.annotations.Nullable;

/** The stacks of undo and redo. Its document's lock guards it. */
final class History {
    /** The document on the far side of one named step. */
    record Entry(String name, Moment moment, @Nullable Selection selection) {}

    private final Deque<Entry> undoable = new ArrayDeque<>();
    private final Deque<Entry> redoable = new ArrayDeque<>();

    /** Steps recorded in a row with the same gesture are undone as one. */
    private @Nullable Object lastGesture;

    void add(Entry before, @Nullable Object gesture, int capacity) {
        if (gesture == null || !gesture.equals(lastGesture)) {
            undoable.push(before);
        }
        lastGesture = gesture;
        redoable.clear();
        while (undoable.size() > capacity) {
            undoable.removeLast();
        }
    }

    Optional<Entry> undo(Moment now, @Nullable Selection selection) {
        return move(undoable, redoable, now, selection);
    }

    Optional<Entry> redo(Moment now, @Nullable Selection selection) {
        return move(redoable, undoable, now, selection);
    }

    private Optional<Entry> move(Deque<Entry> from, Deque<Entry> to, Moment now, @Nullable Selection selection) {
        lastGesture = null;
        Optional<Entry> target = Optional.ofNullable(from.poll());
        target.ifPresent(entry -> to.push(new Entry(entry.name(), now, selection)));
        return target;
    }

    Optional<String> undoName() {
        return Optional.ofNullable(undoable.peek()).map(Entry::name);
    }

    Optional<String> redoName() {
        return Optional.ofNullable(redoable.peek()).map(Entry::name);
    }
}
