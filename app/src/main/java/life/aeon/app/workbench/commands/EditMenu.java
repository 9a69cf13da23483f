package life.aeon.app.workbench.commands;

import com.formdev.flatlaf.FlatClientProperties;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.Rule;
import life.aeon.app.document.Edit;
import life.aeon.app.edit.Clip;
import life.aeon.app.edit.Edits;
import life.aeon.app.edit.PasteMode;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.canvas.Canvas;
import life.aeon.app.workbench.canvas.FloatingPaste;
import life.aeon.app.workbench.canvas.Tool;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.shell.Preferences.Amount;
import life.aeon.app.workbench.shell.Prompts;

/** The Edit menu. */
public final class EditMenu {
    private static final String MENU = "Edit";
    private static final Amount FILL_PERCENT = new Amount("fillPercent", 50, 1, 100);

    private final Desk desk;
    private final Canvas canvas;
    private final FloatingPaste paste;

    public EditMenu(Desk desk, Canvas canvas) {
        this.desk = desk;
        this.canvas = canvas;
        paste = canvas.paste();
    }

    public void addTo(Acts acts) {
        acts.add(
                MENU,
                new Act("Undo", () -> desk.document().undo())
                        .titled(() -> ("Undo " + desk.document().undoName().orElse("")).strip())
                        .when(() -> desk.document().undoName().isPresent()
                                || desk.document().isBusy())
                        .keys("control Z", "Z")
                        .icon("undo"),
                new Act("Redo", () -> desk.document().redo())
                        .titled(() -> ("Redo " + desk.document().redoName().orElse("")).strip())
                        .when(() -> desk.document().redoName().isPresent()
                                || desk.document().isBusy())
                        .keys("control shift Z", "shift Z", "control Y")
                        .icon("redo"));
        acts.add(
                MENU,
                onSelection("Cut", copying(Edits.clearInside()))
                        .keys("control X")
                        .icon("cut"),
                onSelection("Copy", copying((draft, simulator, progress) -> draft))
                        .keys("control C")
                        .icon("copy"),
                new Act("Paste", this::pasteClipboard).keys("control V", "V").icon("paste"),
                onSelection("Clear", Edits.clearInside()).keys("DELETE"),
                onSelection("Clear Outside", Edits.clearOutside()).keys("shift DELETE"),
                new Act("Random Fill", this::randomFill)
                        .when(this::hasSelection)
                        .keys("control 5"));
        acts.add(
                MENU,
                new Act("Select All", () -> desk.document().edit("Select", Edits.selectAll())).keys("control A", "A"),
                new Act("Deselect", () -> desk.document().select(null))
                        .when(this::hasSelection)
                        .keys("K", "control K"),
                new Act("Shrink and Fit Selection", this::shrinkAndFit)
                        .when(this::hasSelection)
                        .keys("S"));
        acts.addSubmenu(
                MENU,
                "Flip and Turn",
                transform("Flip Left–Right", Symmetry.FLIP_LEFT_RIGHT).keys("X"),
                transform("Flip Top–Bottom", Symmetry.FLIP_TOP_BOTTOM).keys("Y"),
                transform("Turn Clockwise", Symmetry.TURN_CLOCKWISE).keys("typed >"),
                transform("Turn Anticlockwise", Symmetry.TURN_ANTICLOCKWISE).keys("typed <"));
        acts.addSubmenu(
                MENU,
                "Nudge",
                onSelection("Nudge Left", Edits.nudge(-1, 0)).keys("alt LEFT"),
                onSelection("Nudge Right", Edits.nudge(1, 0)).keys("alt RIGHT"),
                onSelection("Nudge Up", Edits.nudge(0, -1)).keys("alt UP"),
                onSelection("Nudge Down", Edits.nudge(0, 1)).keys("alt DOWN"));
        acts.addSubmenu(
                MENU,
                "Advance",
                onSelection("Advance Selection", Edits.advanceInside()).keys("control SPACE"),
                onSelection("Advance Outside", Edits.advanceOutside()).keys("shift SPACE"));
        addModes(acts);
        acts.addContributedHere(MENU);
        acts.add(
                MENU,
                new Act(
                        "Random Fill Density…",
                        () -> new AmountForm(desk)
                                .add("Live cells, in percent", FILL_PERCENT)
                                .ask("Random Fill", "OK")),
                new Act("Comments…", this::editComments).keys("I"));
    }

    private void addModes(Acts acts) {
        Act[] modes = Arrays.stream(PasteMode.values())
                .map(mode -> new Act("Paste with " + mode.title(), () -> paste.setMode(mode))
                        .checked(() -> paste.mode() == mode))
                .toArray(Act[]::new);
        acts.addSubmenu(MENU, "Paste Mode", modes);
        acts.addSubmenu(MENU, "Paste Mode", new Act("Next Paste Mode", this::nextPasteMode).keys("shift M"));
        acts.addSubmenu(
                MENU,
                "Tool",
                Tool.BUILT_IN.stream().map(tool -> choosing(canvas, tool)).toArray(Act[]::new));
        acts.addSubmenu(
                MENU,
                "Tool",
                new Act("Next Tool", () -> canvas.setTool(canvas.tool().next())).keys("C"),
                new Act("Draw the Next State", () -> shiftState(1)).keys("typed }"),
                new Act("Draw the Previous State", () -> shiftState(-1)).keys("typed {"));
    }

    /** The action that chooses a tool. */
    public static Act choosing(Canvas canvas, Tool tool) {
        return new Act(tool.title(), () -> canvas.setTool(tool))
                .checked(() -> canvas.tool().equals(tool))
                .keys(tool.keys())
                .icon(tool.icon());
    }

    /** A selection may be among the changes that are still on their way. */
    private boolean hasSelection() {
        return desk.document().selection().isPresent() || desk.document().isBusy();
    }

    private Act onSelection(String name, Edit edit) {
        return new Act(name, () -> desk.document().edit(name, edit)).when(this::hasSelection);
    }

    private Act transform(String name, Symmetry symmetry) {
        Runnable work = () -> {
            if (paste.isActive()) {
                paste.transform(symmetry);
            } else {
                desk.document().edit(name, Edits.transform(symmetry));
            }
        };
        return new Act(name, work).when(() -> paste.isActive() || hasSelection());
    }

    /** The edit is made only once the selected cells are safely on the clipboard. */
    private static Edit copying(Edit then) {
        return (draft, simulator, progress) -> {
            Universe cells = Clip.of(draft.universe(), draft.region()).toUniverse();
            Clipboard.put(simulator.aeon().files().toText(cells, "rle", progress));
            return then.apply(draft, simulator, progress);
        };
    }

    private void pasteClipboard() {
        var document = desk.document();
        var files = desk.aeon().files().withDefaultRule(document.universe().rule());
        // A copy that has only just been asked for must reach the clipboard first.
        var copied = new CountDownLatch(1);
        document.whenCurrent(copied::countDown);
        paste.begin(progress -> {
            Uninterruptibles.awaitUninterruptibly(copied);
            return files.parse(Clipboard.text(), progress);
        });
        canvas.requestFocusInWindow();
    }

    private void nextPasteMode() {
        paste.setMode(paste.mode().next());
        if (!paste.isActive()) {
            desk.prompts().showMessage("Paste mode: " + paste.mode().title());
        }
    }

    private void randomFill() {
        int state = Math.max(1, desk.front().drawingState());
        desk.document().edit("Random Fill", Edits.randomFill(desk.preferences().get(FILL_PERCENT), state));
    }

    private void shrinkAndFit() {
        Tab tab = desk.front();
        tab.document().edit("Shrink Selection", Edits.shrinkSelection());
        tab.whenCurrent(() ->
                tab.document().selection().ifPresent(selection -> tab.view().fit(selection.bounds())));
    }

    private void shiftState(int by) {
        Rule rule = desk.document().universe().rule();
        int state = Math.floorMod(desk.front().drawingState() + by, rule.states());
        desk.front().setDrawingState(state);
        desk.prompts().showMessage("Drawing with: " + rule.appearance().stateName(state));
    }

    private void editComments() {
        var document = desk.document();
        String before = String.join("\n", document.universe().comments());
        JTextArea text = new JTextArea(before, 20, 80);
        text.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
        Prompts.focusFirst(text);
        if (desk.prompts().ask("Comments of " + document.name(), new JScrollPane(text), "OK")
                && !text.getText().equals(before)) {
            List<String> lines = text.getText().lines().toList();
            document.edit("Edit Comments", Edits.of(universe -> universe.withComments(lines)));
        }
    }
}
