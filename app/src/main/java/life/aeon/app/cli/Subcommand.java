package life.aeon.app.cli;

/**
 * A class with picocli's annotations that is listed in {@link Cli}. It gets the {@link CommonOptions} without
 * declaring them, and its {@code BigInteger}, {@code long} and {@code int} options take integer expressions.
 */
interface Subcommand {
    /**
     * Does the work, on a thread whose stack holds any tree.
     *
     * @throws life.aeon.api.AeonException for bad input or a failure, which is exit status 1
     * @throws UsageException for options that make no sense, which is exit status 2
     */
    void run(Session session);
}
