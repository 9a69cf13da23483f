package life.aeon.app.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import life.aeon.api.AeonException;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Node;
import life.aeon.app.home.Folders;
import life.aeon.app.home.Installation;
import life.aeon.app.host.Host;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses one command line, runs it, and turns the outcome into a message and an exit status. */
public final class Cli {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_USAGE = 2;
    static final int INTERRUPTED = 130;

    /** What a shell reports of any program that writes to a closed pipe. */
    static final int READER_GONE = 141;

    /** In the order of the help. */
    private static final List<Map.Entry<String, Supplier<Subcommand>>> SUBCOMMANDS = List.of(
            Map.entry("run", RunCommand::new),
            Map.entry("identify", IdentifyCommand::new),
            Map.entry("census", CensusCommand::new),
            Map.entry("find", FindCommand::new),
            Map.entry("render", RenderCommand::new),
            Map.entry("stats", StatsCommand::new),
            Map.entry("search", SearchCommand::new),
            // The commands above work on patterns, and those below on Aeon itself.
            Map.entry("plugins", PluginsCommand::new),
            Map.entry("completion", CompletionCommand::new));

    private final Folders folders;
    private final Terminal terminal;
    private boolean openedWorkbench;

    public Cli(Folders folders, Terminal terminal) {
        this.folders = folders;
        this.terminal = terminal;
    }

    static List<String> commandNames() {
        return SUBCOMMANDS.stream().map(Map.Entry::getKey).toList();
    }

    /** Whether the process must live on after {@link #execute}. */
    public boolean openedWorkbench() {
        return openedWorkbench;
    }

    /** Returns the exit status. */
    public int execute(String... arguments) {
        WarmUp.begin();
        CommonOptions options = new CommonOptions();
        CommandLine parser = parser(options, List.of(arguments))
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8));
        try {
            ParseResult parsed = parser.parseArgs(arguments);
            if (CommandLine.printHelpIfRequested(parsed)) {
                return DONE;
            }
            Syntax.deliver(parsed);

            Host host = new Host(folders, options.forHost());
            List<CommandLine> chain = parsed.asCommandLineList();
            if (chain.getLast().getCommand() instanceof Subcommand subcommand) {
                return DeepStack.call(Node.MAX_LEVEL, () -> run(subcommand, new Session(host, options, terminal)));
            }
            parser.<WorkbenchCommand>getCommand().open(host);
            openedWorkbench = true;
            return DONE;
        } catch (StandardOutput.ReaderGone e) {
            return READER_GONE;
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            return complain(BAD_USAGE, e.getMessage() + ". See " + command + " --help");
        } catch (AeonException e) {
            return complain(e instanceof UsageException ? BAD_USAGE : FAILED, e.getMessage());
        } catch (OutOfMemoryError e) {
            return complain(FAILED, "out of memory. A smaller --memory leaves more room for the pattern itself");
        }
    }

    private static int run(Subcommand subcommand, Session session) {
        try (session) {
            session.host().notices().listen(session::tell);
            subcommand.run(session);
            session.checkOutput();
            return DONE;
        } catch (CancellationException e) {
            return e instanceof StandardOutput.ReaderGone ? READER_GONE : INTERRUPTED;
        } catch (RuntimeException | LinkageError e) {
            // A plugin's code also runs outside its guard: a rule's step, say, or a library entry's source.
            if (e instanceof AeonException || !session.host().plugins().blame(e)) {
                throw e;
            }
            return FAILED;
        }
    }

    private int complain(int status, String message) {
        message.lines().forEach(line -> terminal.err().println("aeon: " + Terminal.printable(line)));
        return status;
    }

    /** Each subcommand costs start-up time, so only those that the words name are built. */
    static CommandLine parser(CommonOptions options, List<String> words) {
        WorkbenchCommand workbench = new WorkbenchCommand();
        Syntax syntax = Syntax.of(workbench);
        syntax.command().name("aeon").version("aeon " + Installation.version());
        workbench.declare(syntax);
        options.declare(syntax.inherited());
        syntax.add(OptionSpec.builder("-V", "--version").versionHelp(true).description("Show the version."));
        syntax.inherited()
                .add(OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help."));
        boolean all = words.contains("--help") || words.contains("-h");
        for (Map.Entry<String, Supplier<Subcommand>> subcommand : SUBCOMMANDS) {
            if (all || words.contains(subcommand.getKey())) {
                syntax.subcommand(subcommand.getKey(), subcommand.getValue().get());
            }
        }
        return NumberConverter.registerWith(new CommandLine(syntax.command())).setExpandAtFiles(false);
    }
}
