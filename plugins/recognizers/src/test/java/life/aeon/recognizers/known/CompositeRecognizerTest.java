package life.aeon.recognizers.known;

import static life.aeon.recognizers.Fixtures.after;
import static life.aeon.recognizers.Fixtures.life;
import static life.aeon.recognizers.Fixtures.named;

import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Universe;
import life.aeon.api.recognition.Recognizer;
import life.aeon.testkit.RecognizerConformance;

class CompositeRecognizerTest extends RecognizerConformance {
    @Override
    protected Recognizer recognizer() {
        return new CompositeRecognizer();
    }

    @Override
    protected List<Universe> examples(Aeon aeon) {
        return List.of(after(life(named("traffic light")), 1), life(named("honey farm")));
    }
}
