package life.aeon.engine.auto;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class PatienceTest {
    private static final double SECOND = 1e9;

    private final Patience patience = Patience.DEFAULT;

    @Test
    void hashLifeWaitsLongerAfterBeingLeft() {
        assertTrue(patience.nextReviewAfterLeavingHashLife(SECOND, 10 * SECOND) > patience.nextReview(SECOND));
    }

    @Test
    void hashLifeKeepsItsTurnWhenTheEndIsOutOfSight() {
        assertEquals(patience.nextReview(SECOND), patience.nextReviewAfterLeavingHashLife(SECOND, 1e12 * SECOND));
    }

    @Test
    void anAdvanceIsNearlyDoneOnlyWhenItsPaceSaysSo() {
        assertTrue(patience.isNearlyDone(SECOND));
        assertFalse(patience.isNearlyDone(60 * SECOND));
        assertFalse(patience.isNearlyDone(new Pace().nanosAGeneration()));
    }
}
