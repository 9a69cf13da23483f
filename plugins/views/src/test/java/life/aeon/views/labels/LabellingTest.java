package life.aeon.views.labels;

import static life.aeon.views.Life.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.views.Life;
import org.junit.jupiter.api.Test;

class LabellingTest {
    @Test
    void aCompositeStandsForItsPartsAndRareObjectsComeFirst() {
        Pattern scene = Life.cells("honey farm", 0, 0)
                .or(Life.cells("block", 40, 0))
                .or(Life.cells("block", 50, 0))
                .or(Life.cells("pulsar", 40, 30));
        assertEquals(
                List.of("honey farm", "pulsar", "block", "block"),
                label(Life.of(scene)).labels().stream().map(Label::text).toList());
    }

    @Test
    void aLabelKeepsUpWithItsShip() {
        Universe glider = Life.named("glider");
        Label label = label(glider).labels().get(0);
        assertEquals(Life.after(glider, 40).pattern().bounds().orElseThrow(), label.boxAt(BigInteger.valueOf(40)));
    }

    @Test
    void anAstronomicalViewAsksForAZoom() {
        Universe stream = AEON.advance(Life.named("Gosper glider gun"), BigInteger.TEN.pow(30), Progress.NONE);
        assertEquals(new Labelling(List.of(), "Zoom in to see labels"), label(stream));
    }

    @Test
    void tagsInACrowdNeverOverlapOrLeaveTheCanvas() {
        Random random = new Random(1);
        Rectangle2D canvas = new Rectangle2D.Double(0, 0, 800, 600);
        List<Rectangle2D> objects = new ArrayList<>();
        for (int count = 0; count < 1500; count++) {
            objects.add(new Rectangle2D.Double(random.nextInt(820) - 10, random.nextInt(620) - 10, 6, 6));
        }
        TagLayout layout = new TagLayout(canvas, objects);
        List<Rectangle2D> tags = new ArrayList<>();
        for (int index = 0; index < objects.size(); index++) {
            layout.place("name " + index % 20, objects.get(index), 60, 14).ifPresent(tag -> {
                assertTrue(canvas.contains(tag));
                assertFalse(tags.stream().anyMatch(tag::intersects));
                tags.add(tag);
            });
        }
        assertTrue(tags.size() >= 20 && tags.size() <= 60, "every name, and none more than thrice: " + tags.size());
    }

    private static Labelling label(Universe universe) {
        Box view = universe.pattern().bounds().orElseThrow();
        return Labelling.of(universe, view, AEON.analyst(), Progress.NONE);
    }
}
