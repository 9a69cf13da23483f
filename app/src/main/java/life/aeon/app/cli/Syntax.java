package life.aeon.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/**
 * Describes one command to picocli. Its annotations would do the same, but reading them takes as long as starting the
 * JVM. A {@code BigInteger}, {@code Long} or {@code Integer} may be given as an integer expression.
 */
final class Syntax {
    private final CommandSpec command;
    private final ScopeType scope;

    private Syntax(CommandSpec command, ScopeType scope) {
        this.command = command;
        this.scope = scope;
    }

    static Syntax of(Object command) {
        return new Syntax(CommandSpec.wrapWithoutInspection(command), ScopeType.LOCAL);
    }

    CommandSpec command() {
        return command;
    }

    /** A view whose options every subcommand takes too. */
    Syntax inherited() {
        return new Syntax(command, ScopeType.INHERIT);
    }

    void describe(String description) {
        command.usageMessage().description(description);
    }

    void subcommand(String name, Subcommand subcommand) {
        Syntax syntax = of(subcommand);
        subcommand.declare(syntax);
        command.addSubcommand(name, new CommandLine(syntax.command));
    }

    /** The word that comes next among those that are not options. */
    <T> void parameter(String label, Class<T> type, Consumer<T> target, String help) {
        command.addPositional(positional(label, target, help)
                .index(Integer.toString(command.positionalParameters().size()))
                .required(true)
                .type(type)
                .build());
    }

    /** Any number of words that are not options. */
    void parameters(String label, Consumer<List<String>> target, String help) {
        command.addPositional(positional(label, target, help)
                .index("0..*")
                .arity("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
    }

    /** The INPUT that {@link Session#load} takes. */
    void input(Consumer<String> target) {
        parameter("INPUT", String.class, target, "A file, - for standard input, an apgcode or a name.");
    }

    void flag(String usage, Consumer<Boolean> target, String help) {
        add(builder(usage, target, help).type(boolean.class));
    }

    /** The usage is the option's names and then the label of its value: {@code -o --output FILE}. */
    <T> void option(String usage, Class<T> type, Consumer<T> target, String help) {
        add(builder(usage, target, help).type(type));
    }

    <T> void required(String usage, Class<T> type, Consumer<T> target, String help) {
        add(builder(usage, target, help).type(type).required(true));
    }

    /** An option that may be repeated. With an arity of {@code 1..*} it also takes several words at a time. */
    void paths(String usage, String arity, Consumer<List<Path>> target, String help) {
        add(builder(usage, target, help)
                .type(List.class)
                .auxiliaryTypes(Path.class)
                .arity(arity));
    }

    /** An option that may be repeated, and whose value has commas between its items. */
    void items(String usage, Consumer<List<String>> target, String help) {
        add(builder(usage, target, help)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .splitRegex(","));
    }

    void add(OptionSpec.Builder option) {
        command.addOption(option.scopeType(scope).build());
    }

    /** Hands each value that was given to its target. */
    @SuppressWarnings("unchecked") // Each target was declared together with the type of its value.
    static void deliver(ParseResult parsed) {
        for (ParseResult level = parsed; level != null; level = level.subcommand()) {
            for (ArgSpec argument : level.matchedArgs()) {
                ((Consumer<Object>) argument.userObject()).accept(argument.getValue());
            }
        }
    }

    private static PositionalParamSpec.Builder positional(String label, Consumer<?> target, String help) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .userObject(target)
                .description(help);
    }

    private static OptionSpec.Builder builder(String usage, Consumer<?> target, String help) {
        String label = usage.substring(usage.lastIndexOf(' ') + 1);
        String names = label.startsWith("-") ? usage : usage.substring(0, usage.lastIndexOf(' '));
        return OptionSpec.builder(names.split(" ", -1))
                .paramLabel(label)
                .userObject(target)
                .description(help);
    }
}
