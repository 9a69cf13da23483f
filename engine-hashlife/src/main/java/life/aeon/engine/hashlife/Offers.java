package life.aeon.engine.hashlife;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** What each worker has on offer. Idle threads read it constantly, so it shares no cache line with anything busy. */
final class Offers {
    private static final int SPACING = 32;

    private final int workers;
    private final AtomicReferenceArray<@Nullable Offer> innermost;

    Offers(int workers) {
        this.workers = workers;
        innermost = new AtomicReferenceArray<>((workers + 1) * SPACING);
    }

    @Nullable
    Offer innermost(int worker) {
        return innermost.getAcquire((worker + 1) * SPACING - SPACING / 2);
    }

    void post(int worker, @Nullable Offer offer) {
        innermost.setRelease((worker + 1) * SPACING - SPACING / 2, offer);
    }

    /** The largest piece of work on offer that is not above the level, if any. */
    @Nullable
    Offer best(int maxLevel) {
        Offer best = null;
        for (int worker = 0; worker < workers; worker++) {
            for (Offer offer = innermost(worker); offer != null && offer.level <= maxLevel; offer = offer.outer) {
                if (offer.remaining() > 0 && (best == null || offer.level > best.level)) {
                    best = offer;
                }
            }
        }
        return best;
    }
}
