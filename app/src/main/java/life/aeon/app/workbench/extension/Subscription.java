package life.aeon.app.workbench.extension;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import life.aeon.api.ui.Change;

/** One extension's listeners. While it is out of sight, its changes are saved up and it costs nothing. */
final class Subscription {
    private final List<Consumer<Set<Change>>> listeners = new CopyOnWriteArrayList<>();
    private final Set<Change> pending = EnumSet.noneOf(Change.class);
    private final Consumer<Throwable> failures;
    private BooleanSupplier visibility = () -> true;
    private boolean wasShowing;

    Subscription(Consumer<Throwable> failures) {
        this.failures = failures;
    }

    void add(Consumer<Set<Change>> listener) {
        listeners.add(listener);
    }

    void showWhile(BooleanSupplier condition) {
        visibility = condition;
    }

    boolean isShowing() {
        return visibility.getAsBoolean();
    }

    void note(Change change) {
        pending.add(change);
    }

    void onFrame(Set<Change> changes) {
        pending.addAll(changes);
        if (listeners.isEmpty()) {
            return;
        }
        boolean showing = isShowing();
        boolean toggled = showing != wasShowing;
        wasShowing = showing;
        if (showing && (toggled || !pending.isEmpty())) {
            Set<Change> due = Sets.immutableEnumSet(toggled ? Sets.union(pending, Set.of(Change.VISIBILITY)) : pending);
            pending.clear();
            tell(due);
        } else if (toggled) {
            tell(Set.of(Change.VISIBILITY));
        }
    }

    /** Tells the listeners that they are out of sight, so that they stop their timers, and drops them. */
    void end() {
        visibility = () -> false;
        onFrame(Set.of());
        listeners.clear();
    }

    private void tell(Set<Change> changes) {
        for (Consumer<Set<Change>> listener : listeners) {
            try {
                listener.accept(changes);
            } catch (RuntimeException | LinkageError | StackOverflowError failure) {
                failures.accept(failure);
            }
        }
    }
}
