package life.aeon.app.workbench.bars;

import com.google.common.base.Ascii;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import life.aeon.app.document.Job;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Icons;
import life.aeon.app.workbench.shell.Texts;
import net.miginfocom.swing.MigLayout;

/** The progress of whatever is keeping the user waiting, with a button to cancel it. Hidden while nothing is. */
@SuppressWarnings("serial")
final class JobCard extends JPanel {
    private static final int RESOLUTION = 1000;
    private static final int LONGEST_TITLE = 36;

    private final Desk desk;
    private final JLabel title = new JLabel();
    private final JProgressBar bar = new JProgressBar(0, RESOLUTION);

    JobCard(Desk desk) {
        super(new MigLayout("insets 0, gap 8"));
        this.desk = desk;
        JButton cancel = ToolBar.flat(new JButton(Icons.named("close")), "Cancel (Esc)");
        cancel.setName("Cancel the job");
        cancel.addActionListener(event -> cancel());
        add(title, "wmin 0");
        add(bar, "width 40:130:");
        add(cancel);
        setVisible(false);
        desk.onFrame(changes -> update());
    }

    private void cancel() {
        desk.slowJobs().stream().findFirst().ifPresent(job -> {
            if (desk.tasks().visible().contains(job)) {
                job.cancel();
            } else {
                desk.document().cancel();
            }
        });
        desk.requestFrame();
    }

    private void update() {
        List<Job> jobs = desk.slowJobs();
        setVisible(!jobs.isEmpty());
        bar.setIndeterminate(!jobs.isEmpty() && jobs.get(0).fraction() == 0);
        if (!jobs.isEmpty()) {
            Job job = jobs.get(0);
            String others = jobs.size() > 1 ? " (+" + (jobs.size() - 1) + ")" : "";
            title.setText(Texts.plain(Ascii.truncate(job.title(), LONGEST_TITLE, "…") + others));
            bar.setValue((int) (job.fraction() * RESOLUTION));
        }
    }
}
