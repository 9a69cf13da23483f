package life.aeon.engine.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import org.junit.jupiter.api.Test;

class HousekeepingTest {
    private final Housekeeping housekeeping = new Housekeeping();

    @Test
    void aCancelledCallerLeavesTheChoreToFinish() {
        Semaphore mayFinish = new Semaphore(0);
        AtomicBoolean finished = new AtomicBoolean();
        Runnable chore = () -> {
            mayFinish.acquireUninterruptibly();
            finished.set(true);
        };
        assertThrows(CancellationException.class, () -> housekeeping.run(chore, () -> true));
        assertFalse(finished.get());
        mayFinish.release();
        housekeeping.await(Progress.NONE);
        assertTrue(finished.get());
    }

    @Test
    void aFailureReachesTheCaller() {
        Runnable chore = () -> {
            throw new AeonException("no room");
        };
        assertEquals(
                "no room",
                assertThrows(AeonException.class, () -> housekeeping.run(chore, Progress.NONE))
                        .getMessage());
    }
}
