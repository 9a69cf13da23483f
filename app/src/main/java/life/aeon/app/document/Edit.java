package life.aeon.app.document;

import life.aeon.api.Progress;

/** A change to a document, made on its thread. It may refuse with an {@link life.aeon.api.AeonException}. */
@FunctionalInterface
public interface Edit {
    Draft apply(Draft before, Simulator simulator, Progress progress);
}
