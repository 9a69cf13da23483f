package life.aeon.app.cli;

/** A command that works without a window. It gets the {@link CommonOptions} without declaring them. */
interface Subcommand {
    /** Says what the command is for, and where the words that follow its name go. */
    void declare(Syntax syntax);

    /**
     * Does the work, on a thread whose stack holds any tree.
     *
     * @throws life.aeon.api.AeonException for bad input or a failure, which is exit status 1
     * @throws UsageException for options that make no sense, which is exit status 2
     */
    void run(Session session);
}
