package org.example.plugin;

import com.google.auto.service.AutoService;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Workspace;

/** Follows the population, and offers an edit that can be undone. */
@AutoService(PanelProvider.class)
public final class LogbookPanel implements PanelProvider {
    @Override
    public String id() {
        return "my-plugin.logbook";
    }

    @Override
    public String displayName() {
        return "Logbook";
    }

    @Override
    public JComponent create(Workspace workspace) {
        JLabel entry = new JLabel(describe(workspace.universe()));
        workspace.onChange(changes -> entry.setText(describe(workspace.universe())));

        JButton turn = new JButton("Turn about");
        turn.addActionListener(event -> workspace.edit("Turn About", LogbookPanel::turnAbout));

        JPanel panel = new JPanel();
        panel.add(entry);
        panel.add(turn);
        return panel;
    }

    static String describe(Universe universe) {
        return Magnitudes.brief(universe.pattern().population()) + " cells aboard";
    }

    static Universe turnAbout(Universe universe) {
        return universe.withPattern(universe.pattern().transform(Symmetry.HALF_TURN));
    }
}
