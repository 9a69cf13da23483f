package life.aeon.app.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.app.host.Host;
import life.aeon.app.workbench.Workbench;

/** Bare {@code aeon}. */
final class WorkbenchCommand {
    private List<String> inputs = List.of();

    void declare(Syntax syntax) {
        syntax.describe("A workbench for Conway's Life and its relatives. With no command, it opens its window.");
        syntax.parameters("INPUT", given -> inputs = given, "Patterns to open in the workbench.");
        syntax.command()
                .usageMessage()
                .footer(
                        "",
                        "INPUT is a file, - for standard input, an apgcode, or a name such as \"Gosper glider gun\".",
                        "Numbers may be expressions: 1,000,000, 2^64, 3*10^30+7, 1e100.");
    }

    void open(Host host) {
        if (!hasDisplay()) {
            throw new AeonException("there is no display to open the workbench on. These commands need none: "
                    + String.join(", ", Cli.commandNames()) + ". See aeon --help");
        }
        Workbench.launch(host, inputs.stream().map(host::input).toList());
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | UnsatisfiedLinkError unreachable) {
            return false;
        }
    }
}
