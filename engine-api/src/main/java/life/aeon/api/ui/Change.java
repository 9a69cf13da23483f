package life.aeon.api.ui;

/** What has happened since a listener was last told. */
public enum Change {
    /** Another tab came to the front, so everything may differ. The changes down to CAMERA come with it. */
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
    /** {@link Workspace#aeon} has other extensions or libraries than before. */
    CONTEXT,
    /** The panel or overlay was shown or hidden: see {@link Workspace#isShowing}. */
    VISIBILITY,
    /** {@link Workspace#reveal} was called with this extension's id, whether or not it was already showing. */
    REVEALED
}
