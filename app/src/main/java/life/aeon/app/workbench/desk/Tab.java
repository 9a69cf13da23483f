package life.aeon.app.workbench.desk;

import javax.swing.SwingUtilities;
import life.aeon.app.document.Document;
import life.aeon.app.document.Moment;

/** A document with the way in which it is being looked at. For the event thread. */
public final class Tab {
    private final Document document;
    private final View view;
    private volatile Moment shown;
    private volatile boolean showsAges;
    private int drawingState = 1;
    private boolean welcome;
    private boolean preview;

    Tab(Document document, View view) {
        this.document = document;
        this.view = view;
        shown = document.moment();
        view.fit(shown.universe());
        view.advance(shown.universe());
    }

    public Document document() {
        return document;
    }

    public View view() {
        return view;
    }

    /** The moment of the present frame, which the camera agrees with. The document may be further on. */
    public Moment shown() {
        return shown;
    }

    void advance() {
        shown = document.moment();
        view.advance(shown.universe());
    }

    public boolean showsAges() {
        return showsAges;
    }

    public void setShowsAges(boolean ages) {
        showsAges = ages;
        document.setCountingAges(ages);
    }

    /** The state that the pencil draws, which is always one that the rule has. */
    public int drawingState() {
        return drawingState < shown.universe().rule().states() ? drawingState : 1;
    }

    public void setDrawingState(int state) {
        drawingState = state;
    }

    /** Marks the tab as one that the user did not ask for. */
    public void markWelcome() {
        welcome = true;
    }

    /** Marks the tab as one that a click could bring back, for as long as it is only looked at. */
    public void markPreview() {
        preview = true;
    }

    /** Runs on the event thread once the changes asked for so far have been made. */
    public void whenCurrent(Runnable action) {
        document.whenCurrent(() -> SwingUtilities.invokeLater(action));
    }

    /** Whether the next tab may take this one's place without anything being missed. */
    public boolean isSpare() {
        boolean untouched = document.undoName().isEmpty()
                && document.redoName().isEmpty()
                && !document.isRunning()
                && (preview || document.universe().pattern().isEmpty());
        return document.file().isEmpty() && !document.isModified() && !document.isBusy() && (welcome || untouched);
    }
}
