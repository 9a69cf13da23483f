package life.aeon.app.workbench.commands;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.text.Magnitudes;
import life.aeon.app.document.Document;
import life.aeon.app.edit.Edits;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.EntryDialog;
import life.aeon.app.workbench.shell.EntryDialog.Reading;

/** The part of the Run menu that says what runs: the rule, the engine and its memory. */
public final class RuleMenu {
    /** What some of the families' examples are better known as. */
    private static final Map<String, String> NICKNAMES = Map.of(
            Desk.LIFE,
            "Life",
            "B36/S23",
            "HighLife",
            "B3678/S34678",
            "Day & Night",
            "B2/S",
            "Seeds",
            "345/2/4",
            "Star Wars",
            SoupShows.AGEING_LIFE,
            "Ageing Life",
            "R5,C0,M1,S34..58,B34..45,NM",
            "Bosco’s Rule");

    private static final int LONGEST_EXAMPLE = 16;
    private static final int MEGABYTE_BITS = 20;

    private final Desk desk;

    public RuleMenu(Desk desk) {
        this.desk = desk;
    }

    public void addTo(Acts acts) {
        acts.add(
                RunMenu.MENU,
                new Act("Rule…", this::chooseRule).keys("R"),
                new Act("Engine…", this::chooseEngine),
                new Act("Memory…", this::chooseMemory),
                new Act("Renumber This Generation…", this::renumber));
        acts.addChanging(RunMenu.MENU, "Convert", this::conversions);
    }

    private List<Act> conversions() {
        Rule rule = desk.document().universe().rule();
        List<String> names = new ArrayList<>(rule.markedNames());
        names.addFirst(rule.plain().name());
        return names.stream()
                .filter(name -> !name.equals(rule.name()))
                .map(name -> new Act(
                        "Convert to " + name,
                        () -> desk.document()
                                .edit(
                                        "Convert",
                                        (draft, simulator, progress) -> Edits.changeRule(
                                                        simulator.aeon().rule(name))
                                                .apply(draft, simulator, progress))))
                .toList();
    }

    private void chooseRule() {
        Document document = desk.document();
        Universe universe = document.universe();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Rule", text -> readRule(text, universe))
                .withExamples(examples())
                .ask(
                        "A rule in any notation, or the name of a rule file",
                        universe.rule().name(),
                        "Set")
                .ifPresent(rule -> document.edit("Change Rule", Edits.changeRule(rule)));
    }

    private List<Map.Entry<String, String>> examples() {
        Stream<String> names =
                desk.aeon().extensions(RuleFamily.class).stream().flatMap(family -> family.examples().stream());
        return Stream.concat(Stream.of(Desk.LIFE, Desk.LIFE + ":T100,100"), names)
                .distinct()
                .map(name -> Map.entry(NICKNAMES.getOrDefault(name, Ascii.truncate(name, LONGEST_EXAMPLE, "…")), name))
                .toList();
    }

    private Reading<Rule> readRule(String text, Universe universe) {
        Rule rule = text.equals(universe.rule().name())
                ? universe.rule()
                : desk.aeon().rule(text);
        Pattern cells = universe.pattern();
        BigInteger lost =
                cells.population().subtract(rule.topology().clip(cells).population());
        return new Reading<>(
                rule,
                rule.name() + ", with " + rule.states() + " states."
                        + (lost.signum() > 0
                                ? " Cells outside its grid will be removed: " + Magnitudes.brief(lost) + "."
                                : "")
                        + (cells.maxState() >= rule.states()
                                ? " Cells in states that it lacks will be converted."
                                : ""));
    }

    private void chooseEngine() {
        Document document = desk.document();
        Aeon aeon = desk.aeon();
        Rule rule = document.universe().rule();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Engine", text -> readEngine(aeon, text, rule))
                .withExamples(aeon.extensions(EngineProvider.class).stream()
                        .map(engine -> Map.entry(engine.displayName(), engine.id()))
                        .toList())
                .ask(
                        "“auto” measures as it goes, and is nearly always best",
                        document.engineOptions().engineId(),
                        "Use")
                .ifPresent(
                        id -> document.setEngineOptions(document.engineOptions().withEngineId(id)));
    }

    private static Reading<String> readEngine(Aeon aeon, String id, Rule rule) {
        // Opening it on nothing gives the refusal, with the alternatives, that a run would.
        aeon.withEngineOptions(aeon.engineOptions().withEngineId(id))
                .open(new Universe(Pattern.EMPTY, rule))
                .close();
        return new Reading<>(
                id, aeon.extension(EngineProvider.class, "engine", id).displayName() + " runs " + rule.name() + ".");
    }

    private void chooseMemory() {
        Document document = desk.document();
        EngineOptions options = document.engineOptions();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Memory", RuleMenu::readMemory)
                .ask(
                        "The most that this tab’s engine may use, in megabytes",
                        String.valueOf(options.memoryBytes() >> MEGABYTE_BITS),
                        "Set")
                .ifPresent(bytes -> document.setEngineOptions(options.withMemoryBytes(bytes)));
    }

    private static Reading<Long> readMemory(String text) {
        BigInteger megabytes = IntegerExpression.parse(text);
        BigInteger most = BigInteger.valueOf((Runtime.getRuntime().maxMemory() / 4 * 3) >> MEGABYTE_BITS);
        if (megabytes.signum() <= 0 || megabytes.compareTo(most) > 0) {
            throw new AeonException("choose between 1 and " + Magnitudes.exact(most) + " megabytes");
        }
        return new Reading<>(megabytes.longValue() << MEGABYTE_BITS, "With less, a run is slower but never wrong.");
    }

    private void renumber() {
        Document document = desk.document();
        new EntryDialog<>(
                        desk.prompts(),
                        desk.tasks(),
                        "Renumber This Generation",
                        text -> readNumber(text, document.universe()))
                .ask("The cells stay as they are, and the timeline starts again from them", "0", "Renumber")
                .ifPresent(number -> document.edit("Renumber", Edits.of(universe -> universe.withGeneration(number))));
    }

    private static Reading<BigInteger> readNumber(String text, Universe universe) {
        BigInteger number = IntegerExpression.parse(text);
        if (number.signum() < 0) {
            throw new AeonException("a generation cannot be negative");
        }
        if (universe.rule().steps().size() > 1
                && number.testBit(0) != universe.generation().testBit(0)) {
            throw new AeonException("this rule treats odd and even generations differently, so the parity must stay");
        }
        return new Reading<>(number, "Generation " + Magnitudes.brief(number));
    }
}
