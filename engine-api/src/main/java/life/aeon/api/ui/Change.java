package life.aeon.api.ui;

/** What has happened since a listener was last told. */
public enum Change {
    /** Another tab came to the front, so everything may differ. It always comes with all the other changes. */
    DOCUMENT,
    /** The universe changed other than by moving in time: cells, rule or comments were edited, or an edit undone. */
    EDIT,
    /** The universe moved in time, forwards or backwards. */
    GENERATION,
    /** The run started or stopped. */
    RUNNING,
    SELECTION,
    CAMERA,
    /** The pointer moved to another cell, or left the canvas. */
    POINTER,
    THEME,
    /** The panel or overlay was shown or hidden: see {@link Workspace#isShowing}. */
    VISIBILITY
}
