package life.aeon.app.cli;

import picocli.AutoComplete;

/** {@code aeon completion}. */
final class CompletionCommand implements Subcommand {

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Print a script for bash or zsh. Use it as: source <(aeon completion)");
    }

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
