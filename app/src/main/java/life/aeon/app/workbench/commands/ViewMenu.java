package life.aeon.app.workbench.commands;

import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.Node;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.EntryDialog;
import life.aeon.app.workbench.shell.EntryDialog.Reading;
import life.aeon.app.workbench.shell.Preferences;
import life.aeon.app.workbench.shell.Theme;

/** The View menu. */
public final class ViewMenu {
    private static final String MENU = "View";

    /** The keys for 1, 2, 4, 8, 16 and 32 pixels a cell. */
    private static final String SCALE_KEYS = "124863";

    /** An arrow pans by this share of the canvas. */
    private static final double PAN_SHARE = 0.05;

    private final Desk desk;

    public ViewMenu(Desk desk) {
        this.desk = desk;
    }

    public void addTo(Acts acts) {
        acts.add(
                MENU,
                new Act("Zoom In", () -> zoom(1)).keys("typed ]", "control CLOSE_BRACKET", "typed *"),
                new Act("Zoom Out", () -> zoom(-1)).keys("typed [", "control OPEN_BRACKET", "typed /"),
                new Act("Fit Pattern", () -> desk.view().fit(desk.document().universe()))
                        .keys("F")
                        .icon("fit"),
                new Act(
                                "Fit Selection",
                                () -> desk.document()
                                        .selection()
                                        .ifPresent(region -> desk.view().fit(region.bounds())))
                        .when(() -> desk.document().selection().isPresent())
                        .keys("shift F"),
                new Act(
                                "Keep Fitting",
                                () -> desk.view().setKeepsFitting(!desk.view().keepsFitting()))
                        .checked(() -> desk.view().keepsFitting())
                        .keys("T"),
                new Act("Centre on the Origin", () -> desk.view().centreOn(Cell.of(0, 0))).keys("M"),
                new Act("Go to Position…", this::goToPosition).keys("shift G"),
                new Act("Copy Pointer Position", this::copyPosition).keys("P"));
        acts.addSubmenu(
                MENU,
                "Scale",
                IntStream.range(0, SCALE_KEYS.length()).mapToObj(this::scale).toArray(Act[]::new));
        acts.addSubmenu(
                MENU,
                "Pan",
                pan("Left", -1, 0).keys("LEFT"),
                pan("Right", 1, 0).keys("RIGHT"),
                pan("Up", 0, -1).keys("UP"),
                pan("Down", 0, 1).keys("DOWN"),
                pan("North-West", -1, -1).keys("shift LEFT"),
                pan("North-East", 1, -1).keys("shift UP"),
                pan("South-East", 1, 1).keys("shift RIGHT"),
                pan("South-West", -1, 1).keys("shift DOWN"));
        acts.add(MENU, flag("Grid", Preferences.GRID).keys("L").icon("grid"), flag("Minimap", Preferences.MINIMAP));
        acts.addContributedHere(MENU);
        acts.add(MENU, Arrays.stream(Theme.values()).map(this::theme).toArray(Act[]::new));
        acts.add(
                MENU,
                new Act(
                                "Age Theme",
                                () -> desk.front().setShowsAges(!desk.front().showsAges()))
                        .checked(() -> desk.front().showsAges())
                        .keys("shift A"));
    }

    private void zoom(int doublings) {
        Viewport view = desk.view().viewport();
        desk.view().zoomBy(doublings, view.width() / 2.0, view.height() / 2.0);
    }

    private Act scale(int zoom) {
        String name = zoom == 0 ? "1 Pixel a Cell" : (1 << zoom) + " Pixels a Cell";
        return new Act(name, () -> desk.view().moveTo(desk.view().viewport().withZoom(zoom)))
                .checked(() -> desk.view().viewport().zoom() == zoom)
                .keys("typed " + SCALE_KEYS.charAt(zoom));
    }

    private Act pan(String direction, int dx, int dy) {
        return new Act("Pan " + direction, () -> {
            Viewport view = desk.view().viewport();
            double pixels =
                    Math.max(view.pixelsPerCell(), Math.rint(Math.min(view.width(), view.height()) * PAN_SHARE));
            desk.view().pan(dx * pixels, dy * pixels);
        });
    }

    private Act flag(String name, Preferences.Flag flag) {
        Preferences preferences = desk.preferences();
        return new Act(name, () -> preferences.put(flag, !preferences.get(flag))).checked(() -> preferences.get(flag));
    }

    private Act theme(Theme theme) {
        return new Act(theme.title() + " Theme", () -> desk.setTheme(theme)).checked(() -> desk.theme() == theme);
    }

    private void copyPosition() {
        Cell cell = desk.pointer().orElseGet(desk.view()::centre);
        String position = cell.x() + " " + cell.y();
        Clipboard.put(position);
        desk.prompts().showMessage("Copied " + position);
    }

    private void goToPosition() {
        Cell centre = desk.view().centre();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Go to Position", ViewMenu::readPosition)
                .ask("Two numbers with a space between them, such as  -40 2^64", centre.x() + " " + centre.y(), "Go")
                .ifPresent(desk.view()::centreOn);
    }

    static Reading<Cell> readPosition(String text) {
        List<String> numbers =
                Splitter.onPattern("[,;]?\\s+").omitEmptyStrings().splitToList(text);
        if (numbers.size() != 2) {
            throw new AeonException("give two numbers, x and y, with a space between them");
        }
        Cell cell = new Cell(IntegerExpression.parse(numbers.get(0)), IntegerExpression.parse(numbers.get(1)));
        Node.checkLevel(Math.max(cell.x().bitLength(), cell.y().bitLength()) + 2);
        return new Reading<>(cell, "x = " + Magnitudes.brief(cell.x()) + ", y = " + Magnitudes.brief(cell.y()));
    }
}
