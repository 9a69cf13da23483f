package life.aeon.engine.hashlife;

/** A random sample of the full steps that plain HashLife has had to compute, which shows what its time goes on. */
final class Survey {
    /** Larger squares than these, 16,384 cells across, take too long to examine. */
    private static final int HIGHEST_HEIGHT = 8;

    private static final int LOWEST_HEIGHT = Coasting.LOWEST_LEVEL - Layers.BASE_LEVEL;
    private static final int SAMPLES_A_HEIGHT = 14;
    private static final int ENOUGH_SAMPLES = 24;

    private final int[] stepsByHeight = new int[Tags.HEIGHTS];
    private final long[][] quadsByHeight = new long[Tags.HEIGHTS][2 * SAMPLES_A_HEIGHT];

    Survey(Memo memo) {
        memo.forEachOnOnePage((north, south, field) -> note(north, south));
    }

    private void note(long north, long south) {
        int tag = Tags.of(north, south);
        int height = Tags.height(tag);
        if (tag == Tags.fullStep(height)) {

            int index = stepsByHeight[height]++;
            if (index < SAMPLES_A_HEIGHT) {
                quadsByHeight[height][2 * index] = north & Quads.ROW_MASK;
                quadsByHeight[height][2 * index + 1] = south & Quads.ROW_MASK;
            }
        }
    }

    /**
     * Whether a third of the largest squares hold nothing but streams that pass each other. Patterns that gain from
     * layers are far above that, and the others far below.
     */
    boolean findsPassingStreams(Worker worker) {

        int occupied = 0;
        int passing = 0;
        for (int height = HIGHEST_HEIGHT; height >= LOWEST_HEIGHT && occupied < ENOUGH_SAMPLES; height--) {
            int level = Layers.BASE_LEVEL + height;
            long[] quads = quadsByHeight[height];
            for (int i = 0; i < Math.min(SAMPLES_A_HEIGHT, stepsByHeight[height]); i++) {
                Batch middle = LayeredAdvance.sorted(worker, level, quads[2 * i], quads[2 * i + 1]);
                occupied += middle.isEmpty(0) && middle.isEmpty(1) ? 0 : 1;
                if (!middle.isEmpty(0) && !middle.isEmpty(1)) {
                    passing += Coasting.velocities(worker, level - 1, middle)[0] == Coasting.NO_VELOCITY ? 0 : 1;
                }
            }
        }
        return occupied >= SAMPLES_A_HEIGHT && 3 * passing >= occupied;
    }
}
