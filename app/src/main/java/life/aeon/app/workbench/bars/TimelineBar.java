package life.aeon.app.workbench.bars;

import javax.swing.JButton;
import javax.swing.JPanel;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import net.miginfocom.swing.MigLayout;

/** The strip under the canvas: the timeline, a button to bookmark it, and the progress of slow work. */
@SuppressWarnings("serial")
public final class TimelineBar extends JPanel {
    public TimelineBar(Desk desk, Acts acts) {
        super(new MigLayout("insets 0 8 0 6, fill, hidemode 3, nogrid"));
        Act bookmark = acts.named("Add Bookmark…");
        JButton button = ToolBar.flat(
                new JButton(bookmark.icon().orElseThrow()), "Add a bookmark  (" + bookmark.keyText() + ")");
        button.addActionListener(event -> acts.perform(bookmark));
        add(new Scrubber(desk), "growx, wmin 60, height 30!");
        add(new JobCard(desk), "gapleft 12");
        add(button);
    }
}
