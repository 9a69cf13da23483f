package life.aeon.recognizers.known;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.library.Facts;
import life.aeon.api.library.LibraryEntry;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Recognizer;
import life.aeon.api.recognition.Scene;
import life.aeon.recognizers.find.Finders;

/** Looks for some of the patterns that the libraries name. */
abstract class KnownRecognizer implements Recognizer {
    private static final int MAX_FINDINGS = 10_000;

    /** A mechanism's leanest phase may have fewer cells than its drawing, but not this many times fewer. */
    private static final int LEANEST_PHASE = 2;

    /** Libraries keep their entries, and each is read once. */
    private final Cache<LibraryEntry, Pattern> drawings =
            CacheBuilder.newBuilder().weakKeys().build();

    abstract boolean seeks(Facts facts);

    @Override
    public List<Finding> find(Scene scene) {
        // A power of two, so that the same models are sought from frame to frame.
        int sizeClass = scene.universe().pattern().population().bitLength();
        Map<String, Pattern> models = new LinkedHashMap<>();
        Map<String, Facts> facts = new HashMap<>();
        for (LibraryEntry entry : scene.aeon().library().known(scene.universe().rule())) {
            if (seeks(entry.facts().orElseThrow()) && !models.containsKey(entry.name())) {
                Pattern cells = drawings.asMap()
                        .computeIfAbsent(
                                entry, unread -> unread.open(scene.aeon()).pattern());
                BigInteger fewest = cells.population().divide(BigInteger.valueOf(LEANEST_PHASE));
                if (Finders.canSeek(cells) && fewest.bitLength() <= sizeClass) {
                    models.put(entry.name(), cells);
                    facts.put(entry.name(), entry.facts().orElseThrow());
                }
            }
        }
        if (models.isEmpty()) {
            return List.of();
        }
        return scene.occurrences(models)
                .limit(MAX_FINDINGS)
                .map(finding -> finding.withKind(
                        requireNonNull(facts.get(finding.name())).kind()))
                .toList();
    }
}
