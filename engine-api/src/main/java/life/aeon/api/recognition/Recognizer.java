package life.aeon.api.recognition;

import java.util.List;
import life.aeon.api.Extension;

/**
 * Names things in a pattern. Its findings are listed by {@code aeon identify} and labelled on the canvas.
 *
 * <p>It is never called on the event thread. While labels are on it is called for each frame, with just the cells near
 * the view, so it should take milliseconds there, and must stop soon after the scene's progress is cancelled. A whole
 * pattern may be astronomical: limit any stream before collecting it.
 */
public interface Recognizer extends Extension {
    /** What it recognizes among the scene's cells; an empty list where it does not apply. */
    List<Finding> find(Scene scene);
}
