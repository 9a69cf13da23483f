package life.aeon.recognizers;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Scene;
import life.aeon.recognizers.find.Finders;

/** The scene that every recognizer is shown in turn. */
record SharedScene(Aeon aeon, Universe universe, Supplier<List<Finding>> separated, Finders finders, Progress progress)
        implements Scene {
    @Override
    public List<Finding> objects() {
        return separated.get();
    }

    @Override
    public Stream<Finding> occurrences(Map<String, Pattern> models) {
        return finders.find(universe, models, true, 1, progress).list(progress);
    }
}
