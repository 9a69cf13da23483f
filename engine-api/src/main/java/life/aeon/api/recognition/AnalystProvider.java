package life.aeon.api.recognition;

import life.aeon.api.Aeon;
import life.aeon.api.Extension;

/** Supplies the implementation behind {@link Aeon#analyst}. To name something new, write a {@link Recognizer}. */
public interface AnalystProvider extends Extension {
    /** Cheap. */
    Analyst open(Aeon aeon);
}
