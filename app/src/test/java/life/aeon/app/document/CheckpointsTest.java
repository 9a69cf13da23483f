package life.aeon.app.document;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.stream.IntStream;
import life.aeon.api.Universe;
import org.junit.jupiter.api.Test;

class CheckpointsTest {
    @Test
    void anEndlessRunKeepsFewThatAreDenseNearThePresent() {
        Universe start = Fixtures.universe(Fixtures.GLIDER);
        Checkpoints checkpoints = new Checkpoints();
        int now = 10_000;
        for (int generation = 1; generation <= now; generation++) {
            checkpoints.add(start, start.withGeneration(BigInteger.valueOf(generation)), 32);
        }
        int[] nearest = IntStream.rangeClosed(0, now)
                .map(target -> checkpoints
                        .nearest(start, BigInteger.valueOf(target))
                        .generation()
                        .intValue())
                .toArray();
        assertTrue(IntStream.of(nearest).distinct().count() <= 33);
        for (int target = 0; target <= now; target++) {
            assertTrue(target - nearest[target] <= now - target + 1, "the way to " + target);
        }
    }
}
