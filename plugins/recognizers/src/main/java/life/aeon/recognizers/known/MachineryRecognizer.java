package life.aeon.recognizers.known;

import com.google.auto.service.AutoService;
import life.aeon.api.library.Facts;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Recognizer;

/** Names known guns, puffers and rakes, in any phase. */
@AutoService(Recognizer.class)
public final class MachineryRecognizer extends KnownRecognizer {
    @Override
    public String id() {
        return "machinery";
    }

    @Override
    public String displayName() {
        return "Known machinery";
    }

    @Override
    boolean seeks(Facts facts) {
        return facts.kind() == Kind.GUN || facts.kind() == Kind.PUFFER || facts.kind() == Kind.RAKE;
    }
}
