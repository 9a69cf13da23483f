package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** The messages that float over the canvas. A passing one replaces the last; errors stay until they are dismissed. */
@SuppressWarnings("serial")
public final class Toasts extends JPanel {
    private static final int MOST_ERRORS = 3;
    private static final int WIDTH_PIXELS = 480;

    private final SequencedMap<String, JPanel> errors = new LinkedHashMap<>();
    private final Timer fade = new Timer(0, event -> showMessage(""));
    private String message = "";

    public Toasts() {
        super(new MigLayout("insets 0, wrap, gap 6", "[center]"));
        setOpaque(false);
        fade.setRepeats(false);
    }

    /** Shows the text for long enough to read it; an empty text takes the last message away. */
    public void showMessage(String text) {
        message = text;
        fade.setInitialDelay(2000 + 50 * text.length());
        if (!text.isEmpty()) {
            fade.restart();
        }
        rebuild();
    }

    public void showError(String text) {
        JPanel card = new Card();
        card.add(new JLabel(Icons.named("error")), "top, gaptop 1");
        card.add(Texts.paragraph(text, WIDTH_PIXELS));
        JButton dismiss = new JButton(Icons.named("close"));
        dismiss.putClientProperty(FlatClientProperties.STYLE, "buttonType: toolBarButton; toolbar.margin: 1,1,1,1");
        dismiss.setFocusable(false);
        dismiss.setToolTipText("Dismiss (Esc)");
        dismiss.addActionListener(event -> {
            errors.remove(text);
            rebuild();
        });
        card.add(dismiss, "top");
        errors.put(text, card);
        if (errors.size() > MOST_ERRORS) {
            errors.pollFirstEntry();
        }
        rebuild();
    }

    /** The errors on show, oldest first. */
    public List<String> errors() {
        return List.copyOf(errors.keySet());
    }

    public void dismissErrors() {
        errors.clear();
        rebuild();
    }

    private void rebuild() {
        removeAll();
        errors.values().forEach(this::add);
        if (!message.isEmpty()) {
            JPanel card = new Card();
            card.add(Texts.paragraph(message, WIDTH_PIXELS));
            add(card);
        }
        revalidate();
        if (getParent() != null) {
            getParent().repaint();
        }
    }

    private static final class Card extends JPanel {
        Card() {
            super(new MigLayout("insets 9 13 9 11, gap 8"));
            setOpaque(false);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D smooth = Painting.smooth(graphics);
            Painting.card(smooth, 0, 0, getWidth(), getHeight());
            smooth.dispose();
        }
    }
}
