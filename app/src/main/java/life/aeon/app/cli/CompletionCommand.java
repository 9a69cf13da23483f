package life.aeon.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code aeon completion}. */
@Command(description = "Print a script for bash or zsh. Use it as: source <(aeon completion)")
final class CompletionCommand implements Subcommand {
    @Override
    public void run(Session session) {
        String script = AutoComplete.bash("aeon", Cli.parser(new CommonOptions(), Cli.commandNames()));
        if (session.wantsJson()) {
            session.print(new Report().put("script", script));
        } else {
            session.println(script);
        }
    }
}
