package life.aeon.engine.parallel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;

class CrewTest {
    @Test
    void runsEachTaskOnceAndEachWorkerAlone() {
        try (Crew crew = new Crew(16)) {
            for (int count = 0; count < 300; count++) {
                int[] runs = new int[count];
                AtomicIntegerArray busy = new AtomicIntegerArray(16);
                crew.run(count, (worker, index) -> {
                    assertFalse(busy.getAndSet(worker, 1) == 1);
                    runs[index]++;
                    busy.set(worker, 0);
                });
                for (int times : runs) {
                    assertEquals(1, times);
                }
            }
        }
    }

    @Test
    void finishesTheRoundBeforeReportingAFailure() {
        try (Crew crew = new Crew(4)) {
            LongAdder runs = new LongAdder();
            assertThrows(
                    ArithmeticException.class,
                    () -> crew.run(100, (worker, index) -> {
                        runs.increment();
                        if (index == 70) {
                            throw new ArithmeticException();
                        }
                    }));
            assertEquals(100, runs.sum());
        }
    }
}
