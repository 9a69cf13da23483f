package life.aeon.app.document;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;

/** Patterns, and a way to wait, for the tests of documents and the window. */
public final class Fixtures {
    public static final Aeon AEON = Aeon.load();

    /** It heads south-east. */
    public static final String GLIDER = "bo$2bo$3o!";

    public static final String GOSPER_GUN =
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    public static final String R_PENTOMINO = "b2o$2o$bo!";

    /** It fills the plane with chaos, so no engine reaches a far generation. */
    public static final String ENDLESS_CHAOS = "x = 0, y = 0, rule = B2/S\n2o$bo$2bo!";

    /** A limit for a test that has gone wrong, generous for a machine that is busy. */
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("aeon.patience", 60));

    private Fixtures() {}

    public static Universe universe(String rle) {
        return AEON.files().parse(rle.startsWith("x") ? rle : "x = 0, y = 0\n" + rle, Progress.NONE);
    }

    public static Pattern cells(String rle) {
        return universe(rle).pattern();
    }

    /** No one poll counts for more than a second, so a machine that is paused does not use up the patience. */
    public static void await(String what, BooleanSupplier condition) {
        long leftNanos = PATIENCE.toNanos();
        for (long start = System.nanoTime(); !condition.getAsBoolean(); start = System.nanoTime()) {
            if (leftNanos < 0) {
                throw new AssertionError("never happened: " + what);
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(2));
            leftNanos -= Math.min(System.nanoTime() - start, TimeUnit.SECONDS.toNanos(1));
        }
    }

    public static Document open(Aeon aeon, Universe universe, Consumer<Throwable> failures) {
        return Document.open(aeon, "test", null, universe, new Document.Listener() {
            @Override
            public void changed() {}

            @Override
            public void failed(Throwable failure) {
                failures.accept(failure);
            }
        });
    }

    /** The universe once the document has done all that was asked of it. */
    public static Universe settled(Document document) {
        await("the document is idle", () -> !document.isBusy() && document.job().isEmpty());
        return document.universe();
    }
}
