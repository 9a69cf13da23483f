package life.aeon.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.PrintStream;

/**
 * Where a command's results and messages go.
 *
 * @param interactive whether a person watches {@code err}, so that a progress bar belongs there
 */
public record Terminal(PrintStream out, PrintStream err, boolean interactive) {
    /** The process's own streams. Results are UTF-8 whatever the locale, since programs read them. */
    public static Terminal ofProcess() {
        PrintStream out = new PrintStream(new BufferedOutputStream(new StandardOutput()), false, UTF_8);
        return new Terminal(out, System.err, isInteractive());
    }

    /** The Unix launcher can test standard error itself; Java can tell only of standard input and output. */
    @SuppressWarnings("SystemConsoleNull") // Since Java 25 it is null without a terminal.
    private static boolean isInteractive() {
        String told = System.getProperty("aeon.terminal");
        return told == null ? System.console() != null : Boolean.parseBoolean(told);
    }

    /** Text from a file or a plugin, without the control characters that would break a line or steer a terminal. */
    static String printable(String text) {
        StringBuilder printable = new StringBuilder(text);
        for (int index = 0; index < text.length(); index++) {
            if (Character.isISOControl(text.charAt(index))) {
                printable.setCharAt(index, ' ');
            }
        }
        return printable.toString();
    }
}
