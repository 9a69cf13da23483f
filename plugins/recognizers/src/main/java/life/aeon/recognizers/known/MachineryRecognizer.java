package life.aeon.recognizers.known;

import com.google.auto.service.AutoService;
import java.util.List;
import life.aeon.api.library.Facts;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Recognizer;
import life.aeon.api.recognition.Scene;

/** Names known guns, puffers and rakes, in any phase. */
@AutoService(Recognizer.class)
public final class MachineryRecognizer extends KnownRecognizer {
    private static final long MAX_CHECKED_POPULATION = 4000;

    @Override
    public String id() {
        return "machinery";
    }

    @Override
    public String displayName() {
        return "Known machinery";
    }

    /** Machinery is never just objects, and learning the phases of every machine takes a moment. */
    @Override
    public List<Finding> find(Scene scene) {
        long population = scene.universe().pattern().root().saturatedPopulation();
        boolean onlyObjects = population <= MAX_CHECKED_POPULATION
                && population
                        == scene.objects().stream()
                                .mapToLong(object -> object.cells().root().saturatedPopulation())
                                .sum();
        return onlyObjects ? List.of() : super.find(scene);
    }

    @Override
    boolean seeks(Facts facts) {
        return facts.kind() == Kind.GUN || facts.kind() == Kind.PUFFER || facts.kind() == Kind.RAKE;
    }
}
