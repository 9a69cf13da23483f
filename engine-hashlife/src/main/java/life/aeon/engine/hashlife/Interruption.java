package life.aeon.engine.hashlife;

/** Unwinds a thread's recursion when an attempt ends early, because a table is full or the attempt was stopped. */
final class Interruption extends RuntimeException {
    @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace and no state.
    static final Interruption INSTANCE = new Interruption();

    private static final long serialVersionUID = 1L;

    private Interruption() {
        super(null, null, false, false);
    }
}
