package life.aeon.app.workbench.canvas;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Task;
import life.aeon.app.edit.Clip;
import life.aeon.app.edit.Edits;
import life.aeon.app.edit.PasteMode;
import life.aeon.app.workbench.desk.Desk;
import org.jspecify.annotations.Nullable;

/** Cells that follow the pointer until a click puts them down. */
public final class FloatingPaste {
    private final Desk desk;
    private PasteMode mode = PasteMode.OR;
    private @Nullable Clip clip;

    /** The clip where it was last shown, kept so that an unmoved paste is not drawn afresh. */
    private @Nullable Clip placed;

    private @Nullable Cell placedAt;

    /** Changes are worked out in the background, one after another; this one is waiting its turn. */
    private @Nullable UnaryOperator<Clip> waiting;

    private @Nullable Task working;

    /** A click that came before the cells were ready. */
    private @Nullable Runnable earlyClick;

    FloatingPaste(Desk desk) {
        this.desk = desk;
    }

    /** Floats the cells that the source gives, which it is asked for in the background. */
    public void begin(Function<Progress, Universe> source) {
        cancel();
        work(lifting(source));
    }

    /** Puts the source's cells down at once. */
    void stamp(Function<Progress, Universe> source, Cell at) {
        var document = desk.document();
        desk.tasks()
                .start(
                        "Stamping",
                        lifting(source),
                        lifted -> document.edit("Stamp", Edits.paste(lifted.centredOn(at), mode)));
    }

    private Function<Progress, Clip> lifting(Function<Progress, Universe> source) {
        Universe target = desk.document().universe();
        return progress -> {
            Clip lifted = Clip.of(source.apply(progress));
            return lifted.under(Edits.ruleAfterPaste(target, lifted));
        };
    }

    private void work(Function<Progress, Clip> job) {
        working = desk.tasks().start("Pasting", job.andThen(FloatingPaste::measured), result -> {
            show(result);
            UnaryOperator<Clip> next = waiting;
            waiting = null;
            Runnable click = earlyClick;
            if (next != null) {
                work(progress -> next.apply(result));
            } else if (click != null) {
                earlyClick = null;
                click.run();
            }
        });
    }

    /** A pattern remembers its bounds, which the event thread then has for nothing. */
    private static Clip measured(Clip clip) {
        clip.area().bounds();
        return clip;
    }

    private void show(@Nullable Clip newClip) {
        clip = newClip;
        placed = null;
        desk.requestFrame();
    }

    public boolean isActive() {
        return clip != null || isWorking();
    }

    private boolean isWorking() {
        return working != null && working.isRunning();
    }

    public void transform(Symmetry symmetry) {
        Clip current = clip;
        UnaryOperator<Clip> earlier = waiting;
        if (isWorking()) {
            waiting = start -> (earlier == null ? start : earlier.apply(start)).transform(symmetry);
        } else if (current != null) {
            work(progress -> current.transform(symmetry));
        }
    }

    public PasteMode mode() {
        return mode;
    }

    public void setMode(PasteMode newMode) {
        mode = newMode;
        desk.requestFrame();
    }

    /** The clip under the pointer or, while that is elsewhere, in the middle of the view. */
    Optional<Clip> placed() {
        if (clip != null) {
            Cell at = desk.pointer().orElseGet(desk.view()::centre);
            if (placed == null || !at.equals(placedAt)) {
                placed = clip.centredOn(at);
                placedAt = at;
            }
        }
        return Optional.ofNullable(placed);
    }

    /** Puts the cells down, and floats them again if more copies are wanted. */
    void drop(Cell at, boolean again) {
        if (isWorking()) {
            earlyClick = () -> drop(at, again);
        } else if (clip != null) {
            desk.document().edit("Paste", Edits.paste(clip.centredOn(at), mode));
            if (!again) {
                cancel();
            }
        }
    }

    public void cancel() {
        if (working != null) {
            working.cancel();
        }
        waiting = null;
        earlyClick = null;
        show(null);
    }
}
