package life.aeon.app.cli;

import java.io.PrintStream;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.rule.Rule;
import life.aeon.api.text.Csv;
import life.aeon.app.host.Host;
import org.jspecify.annotations.Nullable;

/** What a subcommand works with: the context that the common options describe, and the terminal. */
final class Session implements AutoCloseable {
    private final Host host;
    private final CommonOptions options;
    private final Terminal terminal;
    private final Interruption interruption = new Interruption();
    private final @Nullable ProgressBar bar;

    Session(Host host, CommonOptions options, Terminal terminal) {
        this.host = host;
        this.options = options;
        this.terminal = terminal;
        bar = terminal.interactive() ? new ProgressBar(terminal.err()) : null;
    }

    Host host() {
        return host;
    }

    Aeon aeon() {
        return host.aeon();
    }

    /** Reads an INPUT, under {@code --rule} if that was given. */
    Universe load(String input) {
        return host.input(input).load(progress("Loading"));
    }

    /** For a command with no INPUT: the rule of {@code --rule}, or else Life. */
    Rule rule() {
        return aeon().rule(options.rule().orElse("B3/S23"));
    }

    /** Begins a stage of the work. A terminal shows its label and progress, and Ctrl+C cancels it. */
    Progress progress(String label) {
        if (bar != null) {
            bar.begin(label);
        }
        return new Progress() {
            @Override
            public boolean isCancelled() {
                return interruption.isRequested();
            }

            @Override
            public void report(double fraction) {
                if (bar != null) {
                    bar.report(fraction);
                }
            }
        };
    }

    /** For a command that saves its work when cancelled: Ctrl+C then waits until it has returned. */
    void finishBeforeExit() {
        interruption.waitToTheEnd();
    }

    /** Whether standard output must hold one JSON object and nothing else. */
    boolean wantsJson() {
        return options.json();
    }

    /** Prints the result, as JSON if that is wanted. */
    void print(Report report) {
        println(wantsJson() ? report.toJson() : String.join(System.lineSeparator(), report.toText()));
    }

    /** Prints one row of CSV at once. */
    void printCsv(List<? extends @Nullable Object> cells) {
        println(Csv.row(cells));
    }

    /** Prints a line of the result as it is. Fails once nobody reads any more, as after {@code | head}. */
    void println(String line) {
        besideTheBar(() -> {
            terminal.out().println(line);
            checkOutput();
        });
    }

    /** Standard output, for bytes. Taking it ends the progress bar. */
    PrintStream out() {
        if (bar != null) {
            bar.close();
        }
        return terminal.out();
    }

    /** Says something on standard error. */
    void tell(String message) {
        besideTheBar(() -> terminal.err().println("aeon: " + Terminal.printable(message)));
    }

    private void besideTheBar(Runnable output) {
        if (bar == null) {
            output.run();
        } else {
            bar.makeWayFor(output);
        }
    }

    /** Flushes standard output, and fails if anything written there was lost. */
    void checkOutput() {
        if (terminal.out().checkError()) {
            throw new AeonException("cannot write to standard output: it is closed or full");
        }
    }

    @Override
    public void close() {
        try (interruption) {
            out().flush();
        }
    }
}
