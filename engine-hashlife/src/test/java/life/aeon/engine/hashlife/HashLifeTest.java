package life.aeon.engine.hashlife;

import life.aeon.api.engine.EngineProvider;
import life.aeon.engine.MemoizingConformance;

class HashLifeTest extends MemoizingConformance {
    @Override
    protected EngineProvider provider() {
        return new HashLife();
    }

    @Override
    protected int mostJumps() {
        return Tags.MOST_JUMPS;
    }
}
