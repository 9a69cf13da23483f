package org.example.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Recognizer;
import life.aeon.testkit.RecognizerConformance;
import org.junit.jupiter.api.Test;

/** Inherits the tests that every recognizer must pass, and adds one of its own. */
class ShipSpotterTest extends RecognizerConformance {
    private static final String GLIDER_AND_BLOCK = "bo18b2o$2bo17b2o$3o!";

    @Override
    protected Recognizer recognizer() {
        return new ShipSpotter();
    }

    @Override
    protected List<Universe> examples(Aeon aeon) {
        return List.of(aeon.files().parse(GLIDER_AND_BLOCK, Progress.NONE));
    }

    @Test
    void hailsTheGliderAndNotTheBlock() {
        Aeon aeon = Aeon.load();
        Universe universe = examples(aeon).get(0);
        Box everything = universe.pattern().bounds().orElseThrow();
        List<String> names = aeon.analyst().recognize(universe, everything, Progress.NONE).stream()
                .map(Finding::name)
                .toList();
        assertEquals(List.of("Ahoy, glider!"), names);
    }
}
