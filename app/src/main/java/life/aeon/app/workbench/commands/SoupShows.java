package life.aeon.app.workbench.commands;

import javax.swing.JComboBox;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.app.document.SoupShow;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;
import life.aeon.app.workbench.desk.View;
import life.aeon.app.workbench.shell.Preferences;
import life.aeon.app.workbench.shell.Preferences.Amount;
import life.aeon.app.workbench.shell.Preferences.Flag;

/** Starts and adjusts the Soup Show. */
public final class SoupShows {
    static final String AGEING_LIFE = "B3/S23/A40";

    private static final Amount GENERATIONS =
            new Amount("show.generations", SoupShow.DEFAULT_GENERATIONS, 1, 1_000_000_000);
    private static final Amount FEW_CELLS = new Amount("show.fewCells", SoupShow.DEFAULT_FEW_CELLS, 0, 1_000_000);
    private static final Flag AGEING = new Flag("show.ageing", false);

    private final Desk desk;

    public SoupShows(Desk desk) {
        this.desk = desk;
    }

    public void addTo(Acts acts) {
        acts.add(RunMenu.MENU, new Act("Soup Show", this::start), new Act("Soup Show Settings…", this::adjust));
    }

    private void adjust() {
        JComboBox<String> rule = new JComboBox<>(new String[] {"Life", "Ageing Life"});
        rule.setSelectedIndex(desk.preferences().get(AGEING) ? 1 : 0);
        boolean accepted = new AmountForm(desk)
                .add("Rule", rule)
                .add("Start again after this many generations", GENERATIONS)
                .add("or when no more than this many cells are left", FEW_CELLS)
                .ask("Soup Show", "Start");
        if (accepted) {
            desk.preferences().put(AGEING, rule.getSelectedIndex() == 1);
            start();
        }
    }

    /** The tab opens empty, which the show takes as a soup that is over. */
    private void start() {
        Preferences preferences = desk.preferences();
        Rule rule = desk.aeon().rule(preferences.get(AGEING) ? AGEING_LIFE : Desk.LIFE);
        Tab previous = desk.front();
        Tab tab = desk.open("Soup Show", null, new Universe(Pattern.EMPTY, rule));
        if (previous.document().show().isPresent() && !previous.document().isModified()) {
            desk.close(previous);
        }
        View view = tab.view();
        tab.setShowsAges(true);
        tab.document()
                .setShow(new SoupShow(
                        rule,
                        () -> view.viewport().visible(),
                        preferences.get(GENERATIONS),
                        preferences.get(FEW_CELLS)));
        tab.document().setRunning(true);
    }
}
