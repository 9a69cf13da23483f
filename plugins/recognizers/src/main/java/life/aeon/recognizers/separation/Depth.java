package life.aeon.recognizers.separation;

/**
 * How far a separation runs the cells to see which of them work together. Proving an object of several interacting
 * pieces takes up to three of its periods.
 *
 * @param generations the most that it runs
 * @param work after about this many steps of small pieces it stops early, which keeps chaos cheap
 * @param patience how long it follows spaceships while nothing else happens, in case they belong to a loop
 * @param span the widest object that it reports
 */
public record Depth(int generations, long work, int patience, long span) {
    /** For a census. */
    public static final Depth THOROUGH = new Depth(2048, 400_000, 256, Long.MAX_VALUE);

    /** For the labels of one frame. */
    public static final Depth QUICK = new Depth(1024, 6_000, 64, Long.MAX_VALUE);

    /** For cells believed to have settled, whose spaceships are leaving. */
    public static final Depth ASH = new Depth(2048, 100_000, 0, Long.MAX_VALUE);

    public Depth withWork(long steps) {
        return new Depth(generations, steps, patience, span);
    }
}
