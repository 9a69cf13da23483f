package life.aeon.app.workbench.bars;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Change;
import life.aeon.app.document.Moment;
import life.aeon.app.edit.Bookmark;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.Painting;
import life.aeon.app.workbench.shell.Texts;
import life.aeon.app.workbench.shell.Theme;
import org.jspecify.annotations.Nullable;

/** The timeline, from the first generation to the furthest seen or bookmarked, with marks for edits and bookmarks. */
@SuppressWarnings("serial")
final class Scrubber extends JPanel {
    /** The track is divided far more finely than any screen. */
    private static final int FRACTION_BITS = 14;

    private static final int LABEL_WIDTH = 108;
    private static final int KNOB = 12;
    private static final int SNAP_PIXELS = 4;

    private final Desk desk;
    private List<Bookmark> bookmarks = List.of();

    /** The drag in progress, which is one step of undo, and the generation that it points at. */
    private @Nullable Object gesture;

    private BigInteger target = BigInteger.ZERO;

    Scrubber(Desk desk) {
        this.desk = desk;
        setName("Timeline");
        getAccessibleContext().setAccessibleName("Timeline");
        ToolTipManager.sharedInstance().registerComponent(this);
        MouseAdapter mouse = new Dragging();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        desk.onFrame(this::update);
    }

    private void update(Set<Change> changes) {
        if (changes.contains(Change.EDIT)) {
            bookmarks = Bookmark.in(moment().universe().comments()).stream()
                    .filter(bookmark -> bookmark.generation().compareTo(moment().earliest()) >= 0)
                    .toList();
        }
        if (changes.contains(Change.EDIT) || changes.contains(Change.GENERATION)) {
            repaint();
        }
    }

    private Moment moment() {
        return desk.front().shown();
    }

    private BigInteger last() {
        return bookmarks.stream().map(Bookmark::generation).reduce(moment().furthest(), BigInteger::max);
    }

    private int trackLeft() {
        return labelWidth(moment().earliest()) + UIScale.scale(KNOB + 4);
    }

    private int trackWidth() {
        int right = Math.max(labelWidth(last()), Math.min(UIScale.scale(LABEL_WIDTH), getWidth() / 12));
        return Math.max(1, getWidth() - trackLeft() - right - UIScale.scale(KNOB));
    }

    private int labelWidth(BigInteger generation) {
        return getFontMetrics(getFont())
                .stringWidth(Magnitudes.brief(generation).replaceAll("\\d", "0"));
    }

    private double xOf(BigInteger generation) {
        BigInteger span = last().subtract(moment().earliest()).max(BigInteger.ONE);
        double parts = generation
                .subtract(moment().earliest())
                .shiftLeft(FRACTION_BITS)
                .divide(span)
                .doubleValue();
        return trackLeft() + Math.scalb(parts, -FRACTION_BITS) * trackWidth();
    }

    private Optional<Bookmark> bookmarkAt(int x) {
        return bookmarks.stream()
                .filter(bookmark -> Math.abs(xOf(bookmark.generation()) - x) <= UIScale.scale(SNAP_PIXELS))
                .findFirst();
    }

    /** Between the ends, a huge generation is rounded to a few binary digits, which engines reach most quickly. */
    private BigInteger generationAt(int x) {
        double share = (double) (x - trackLeft()) / trackWidth();
        if (share >= 1) {
            return last();
        }
        BigInteger span = last().subtract(moment().earliest());
        BigInteger parts = BigInteger.valueOf((long) Math.scalb(Math.max(0, share), FRACTION_BITS));
        BigInteger offset = span.multiply(parts)
                .shiftRight(FRACTION_BITS - 1)
                .add(BigInteger.ONE)
                .shiftRight(1);
        int blur = Math.max(0, span.bitLength() - FRACTION_BITS);
        return bookmarkAt(x)
                .map(Bookmark::generation)
                .orElse(moment().earliest().add(offset.shiftRight(blur).shiftLeft(blur)));
    }

    @Override
    public String getToolTipText(MouseEvent event) {
        String note = bookmarkAt(event.getX())
                .map(bookmark -> " · " + bookmark.note())
                .orElse("");
        return Texts.tooltip("Generation " + Magnitudes.brief(generationAt(event.getX())) + note);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D smooth = Painting.smooth(graphics);
        double middle = getHeight() / 2.0;
        double knob = UIScale.scale(KNOB);
        double thickness = knob / 3;
        double now = xOf(gesture != null ? target : moment().generation());

        FontMetrics metrics = smooth.getFontMetrics();
        int baseline = (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
        smooth.setColor(Theme.faintText());
        smooth.drawString(Magnitudes.brief(moment().earliest()), UIScale.scale(4), baseline);
        smooth.drawString(Magnitudes.brief(last()), (int) (trackLeft() + trackWidth() + knob), baseline);
        moment().starts().stream()
                .skip(1)
                .forEach(edit -> smooth.fill(new Rectangle2D.Double(xOf(edit.generation()), middle, 1, knob * 0.7)));
        smooth.setColor(Theme.line());
        smooth.fill(new RoundRectangle2D.Double(
                trackLeft(), middle - thickness / 2, trackWidth(), thickness, thickness, thickness));
        smooth.setColor(Theme.accent());
        smooth.fill(new RoundRectangle2D.Double(
                trackLeft(), middle - thickness / 2, now - trackLeft(), thickness, thickness, thickness));
        smooth.fill(new Ellipse2D.Double(now - knob / 2, middle - knob / 2, knob, knob));
        smooth.setColor(UIManager.getColor("Aeon.bookmark"));
        for (Bookmark bookmark : bookmarks) {
            smooth.fill(new RoundRectangle2D.Double(
                    xOf(bookmark.generation()) - thickness / 2,
                    middle - knob,
                    thickness,
                    knob * 0.7,
                    thickness,
                    thickness));
        }
        smooth.dispose();
    }

    private final class Dragging extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            gesture = new Object();
            mouseDragged(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (gesture != null) {
                target = generationAt(event.getX());
                desk.document().scrubTo(target, gesture);
                repaint();
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            gesture = null;
            repaint();
        }
    }
}
