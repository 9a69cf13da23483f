package life.aeon.views.inspector;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Scrollable;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;
import life.aeon.api.ui.Workspace;
import life.aeon.views.parts.Widgets;
import life.aeon.views.parts.Words;
import net.miginfocom.swing.MigLayout;

/** Lays out an inspection. */
final class ReportView {
    private static final String WHOLE_ROW = "span, growx, wmin 0, w 0";

    private final Workspace workspace;
    private final JPanel page = new Page();

    ReportView(Workspace workspace) {
        this.workspace = workspace;
        page.setName("inspector.report");
    }

    JComponent view() {
        return Widgets.scroller(page);
    }

    /** Greys a report that is about to be replaced. */
    void fade() {
        for (Component part : page.getComponents()) {
            part.setEnabled(false);
        }
    }

    void showText(String text) {
        page.removeAll();
        page.add(Widgets.quiet(Widgets.paragraph(text)), WHOLE_ROW);
        refresh();
    }

    void show(Inspection inspection, boolean thorough) {
        Identification found = inspection.found();
        if (found.kind() == Kind.EMPTY) {
            showText(
                    "There are no live cells here. Select an object to see what it is, or select nothing to identify the whole pattern.");
            return;
        }
        page.removeAll();
        page.add(new Preview(workspace, inspection.film()), WHOLE_ROW + ", h 150!, gapbottom 4");
        JLabel title = Widgets.styled(Widgets.label(inspection.title()), "font: $h3.font");
        title.setName("inspector.title");
        page.add(title, WHOLE_ROW + ", split 2");
        page.add(Widgets.iconButton("copy", "Copy the report", () -> Widgets.copy(inspection.toText())), "wrap");
        if (found.kind() != Kind.UNKNOWN) {
            page.add(Widgets.paragraph(Words.capitalised(found.summary())), WHOLE_ROW);
        } else if (!thorough) {
            page.add(Widgets.paragraph("A brief look did not tell. Press F6 to look for longer."), WHOLE_ROW);
        } else {
            page.add(Widgets.paragraph("If you know its period, type it below to have it checked."), WHOLE_ROW);
        }
        found.apgcode().ifPresent(code -> {
            page.add(Widgets.styled(Widgets.label(code), "font: $monospaced.font"), WHOLE_ROW + ", split 2");
            page.add(Widgets.iconButton("copy", "Copy the apgcode", () -> Widgets.copy(code)), "wrap");
        });
        if (!inspection.about().isEmpty()) {
            page.add(Widgets.quiet(Widgets.paragraph(inspection.about())), WHOLE_ROW);
        }
        found.motion()
                .filter(Motion::moves)
                .ifPresent(motion -> page.add(
                        Widgets.button(
                                "Follow with the Camera",
                                () -> workspace.camera().follow(motion.dx(), motion.dy(), motion.period())),
                        WHOLE_ROW + ", gaptop 4"));
        inspection.sections().forEach(this::addSection);
        if (!found.notes().isEmpty()) {
            page.add(Widgets.quiet(Widgets.paragraph(String.join(" ", found.notes()))), WHOLE_ROW + ", gaptop 8");
        }
        refresh();
    }

    private void addSection(Inspection.Section section) {
        page.add(Widgets.heading(section.heading()), "span, split 2, gaptop 8");
        page.add(new JSeparator(), "growx, gaptop 8, wrap");
        for (Inspection.Line line : section.lines()) {
            page.add(Widgets.quiet(Widgets.label(line.key())), "growx, wmin 0, w 0");
            page.add(Widgets.label(line.value()), "growx, wmin 0, w 0");
        }
    }

    private void refresh() {
        page.revalidate();
        page.repaint();
    }

    /** As wide as its scroll pane, so that text wraps. */
    private static final class Page extends JPanel implements Scrollable {
        private static final int SCROLL_STEP = 16;
        private static final long serialVersionUID = 1L;

        Page() {
            super(new MigLayout("insets 0 10 10 10, wrap 2, gap 12 3, fillx", "[grow 42][grow 58]"));
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return new Dimension();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(SCROLL_STEP);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
