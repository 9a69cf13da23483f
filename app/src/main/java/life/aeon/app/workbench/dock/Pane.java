package life.aeon.app.workbench.dock;

import com.formdev.flatlaf.util.UIScale;
import io.github.andrewauclair.moderndocking.Dockable;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import life.aeon.api.ui.PanelProvider.Side;
import life.aeon.app.document.Job;
import life.aeon.app.workbench.shell.Texts;

/**
 * A dockable place for a panel, which is built when it is first seen. A panel that throws while it is built, laid out
 * or painted is replaced by the reason, so that the rest of the window still paints.
 */
@SuppressWarnings("serial")
public class Pane extends JPanel implements Dockable {
    private static final int MESSAGE_WIDTH = 220;

    private final String id;
    private final String title;
    private final Side side;
    private final Supplier<JComponent> factory;
    private final Consumer<Throwable> failures;

    public Pane(String id, String title, Side side, Supplier<JComponent> factory, Consumer<Throwable> failures) {
        super(new BorderLayout());
        this.id = id;
        this.title = title;
        this.side = side;
        this.factory = factory;
        this.failures = failures;
        // Docking shows each tab for an instant as it adds it, so only a pane that stays in sight is built.
        addHierarchyListener(event -> SwingUtilities.invokeLater(() -> {
            if (isShowing()) {
                build();
            }
        }));
    }

    /** Builds the panel now, unless that has been done. */
    public final void build() {
        if (getComponentCount() == 0) {
            guarded(() -> add(factory.get()));
            revalidate();
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError | StackOverflowError failure) {
            removeAll();
            JPanel notice = new JPanel();
            notice.add(Texts.paragraph("This panel has failed. " + Job.describe(failure), MESSAGE_WIDTH));
            add(notice);
            revalidate();
            repaint();
            failures.accept(failure);
        }
    }

    @Override
    protected final void paintChildren(Graphics graphics) {
        guarded(() -> super.paintChildren(graphics));
    }

    @Override
    protected final void validateTree() {
        guarded(super::validateTree);
    }

    @Override
    public final boolean isValidateRoot() {
        return true;
    }

    /** The dividers alone decide a pane's size. */
    @Override
    public final Dimension getMinimumSize() {
        return new Dimension();
    }

    @Override
    public final Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(320, 360));
    }

    final Side side() {
        return side;
    }

    @Override
    public final String getPersistentID() {
        return id;
    }

    @Override
    public final String getTabText() {
        return Texts.plain(title);
    }

    @Override
    public final boolean isWrappableInScrollpane() {
        return false;
    }
}
