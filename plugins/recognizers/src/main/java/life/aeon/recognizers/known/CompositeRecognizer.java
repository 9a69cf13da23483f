package life.aeon.recognizers.known;

import com.google.auto.service.AutoService;
import life.aeon.api.library.Facts;
import life.aeon.api.recognition.Recognizer;

/** Names the known arrangements of objects that a census counts one by one, such as the traffic light. */
@AutoService(Recognizer.class)
public final class CompositeRecognizer extends KnownRecognizer {
    @Override
    public String id() {
        return "composites";
    }

    @Override
    public String displayName() {
        return "Known composites";
    }

    @Override
    boolean seeks(Facts facts) {
        return facts.composite();
    }
}
