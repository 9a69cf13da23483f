package life.aeon.rules.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;

/** Rules defined by the {@code @TABLE} or {@code @TREE} section of a file, and the two that are built in. */
@AutoService(RuleFamily.class)
public final class TableFamily implements RuleFamily {
    @Override
    public String id() {
        return "table";
    }

    @Override
    public String displayName() {
        return "Rule tables and trees";
    }

    @Override
    public Optional<Rule> parse(String name) {
        return Optional.empty();
    }

    @Override
    public Optional<Rule> named(String name) {
        return switch (Ascii.toLowerCase(name)) {
            case "wireworld" -> builtIn("WireWorld");
            case "briansbrain", "brians brain", "brian's brain" -> builtIn("BriansBrain");
            case "jvn29", "nobili32", "hutton32" ->
                throw new AeonException("von Neumann's automaton and its relatives (JvN29, Nobili32, Hutton32) are not"
                        + " built in; a table or tree saved as " + name + ".rule beside the pattern would run");
            default -> Optional.empty();
        };
    }

    @Override
    public Optional<Rule> define(String name, String text) {
        RuleFile file = new RuleFile(name, text);
        return read(name, file).map(rule -> rule.withDefinition(file.headedText()));
    }

    @Override
    public List<String> examples() {
        return List.of("WireWorld", "BriansBrain");
    }

    private static Optional<Rule> builtIn(String name) {
        try (InputStream in = requireNonNull(TableFamily.class.getResourceAsStream(name + ".rule"))) {
            return read(name, new RuleFile(name, new String(in.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Rule> read(String name, RuleFile file) {
        return file.firstOf("@TABLE", "@TREE").map(section -> {
            Diagram diagram = section.heading().equals("@TABLE") ? TableReader.read(section) : TreeReader.read(section);
            if (diagram.next((dx, dy) -> 0) != 0) {
                throw new AeonException(name + ".rule brings empty space to life, which no engine can run");
            }
            return Rule.of(name, diagram.states(), Circuits.stepOf(diagram))
                    .withAppearance(Cosmetics.of(file, diagram.states()).withLattice(diagram.lattice()));
        });
    }
}
