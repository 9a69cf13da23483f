package life.aeon.app.workbench.commands;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.swing.Icon;
import life.aeon.api.AeonException;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Document;
import life.aeon.app.document.Goal;
import life.aeon.app.document.Job;
import life.aeon.app.document.Moment;
import life.aeon.app.document.Speed;
import life.aeon.app.edit.Goals;
import life.aeon.app.workbench.action.Act;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.canvas.Canvas;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.shell.EntryDialog;
import life.aeon.app.workbench.shell.EntryDialog.Reading;
import life.aeon.app.workbench.shell.Icons;

/** The part of the Run menu that moves in time. */
public final class RunMenu {
    static final String MENU = "Run";

    private final Desk desk;
    private final Canvas canvas;
    private String lastGoTo = "";

    public RunMenu(Desk desk, Canvas canvas) {
        this.desk = desk;
        this.canvas = canvas;
    }

    public void addTo(Acts acts) {
        Icon play = Icons.named("play");
        Icon pause = Icons.named("pause");
        acts.add(
                MENU,
                new Act("Start or Stop", () -> document().setRunning(!document().isRunning()))
                        .titled(() -> document().isRunning() ? "Stop" : "Start")
                        .icon(() -> document().isRunning() ? pause : play)
                        .keys("ENTER"),
                new Act("Next Generation", () -> advance(BigInteger.ONE))
                        .keys("SPACE")
                        .icon("forward"),
                new Act("Next Step", () -> advance(document().speed().step()))
                        .keys("TAB")
                        .icon("step"),
                new Act("Step Back", () -> stepBack(document().speed().step()))
                        .when(this::hasPast)
                        .keys("BACK_SPACE")
                        .icon("back"),
                new Act("Previous Generation", () -> stepBack(BigInteger.ONE))
                        .when(this::hasPast)
                        .keys("shift BACK_SPACE"),
                new Act("Reset", () -> document().reset())
                        .when(this::hasPast)
                        .keys("control R")
                        .icon("reset"),
                new Act("Go To Generation…", this::goTo).keys("control G", "G").icon("goto"),
                new Act("Cancel", this::cancel).keys("ESCAPE"));
        acts.add(
                MENU,
                new Act("Run Until It Dies", () -> runUntil("Run Until It Dies", Goals.dies(), "It dies")),
                new Act("Run Until It Settles", () -> runUntil("Run Until It Settles", Goals.settles(), "It settles")),
                new Act("Run Until the Selection Changes", this::runUntilChange)
                        .when(() -> document().selection().isPresent())
                        .keys("U"));
        acts.add(
                MENU,
                new Act("Faster", () -> document().setSpeed(document().speed().faster()))
                        .keys("typed +", "typed =")
                        .icon("faster"),
                new Act("Slower", () -> document().setSpeed(document().speed().slower()))
                        .keys("typed -", "typed _")
                        .icon("slower"),
                new Act("Set Step…", this::setStep),
                new Act("Keep Doubling the Step", this::toggleDoubling)
                        .checked(() -> document().isAccelerating())
                        .keys("H")
                        .icon("accelerate"));
    }

    private Document document() {
        return desk.document();
    }

    private boolean hasPast() {
        Moment moment = document().moment();
        return !moment.generation().equals(moment.earliest())
                || document().isBusy()
                || document().isRunning();
    }

    /** During a run it only stops, as the generation that it would add to is not the one on show. */
    private void advance(BigInteger generations) {
        if (document().isRunning()) {
            document().setRunning(false);
        } else if (document().isKeepingUp()) {
            document().goTo("Step", generations::add);
        }
    }

    private void stepBack(BigInteger generations) {
        BigInteger earliest = document().moment().earliest();
        if (document().isKeepingUp()) {
            document().goTo("Step Back", now -> now.subtract(generations).max(earliest));
        }
    }

    /** Gives up the most recent thing first. */
    private void cancel() {
        if (canvas.cancel()) {
            return;
        }
        List<Job> tasks = desk.tasks().visible();
        if (document().isRunning() || document().isBusy()) {
            document().cancel();
        } else if (!desk.prompts().toasts().errors().isEmpty()) {
            desk.prompts().toasts().dismissErrors();
        } else if (!tasks.isEmpty()) {
            tasks.getLast().cancel();
        }
    }

    private void goTo() {
        Document document = document();
        document.setRunning(false);
        Moment from = document.moment();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Go To Generation", text -> readDestination(text, from))
                .withExamples(List.of(
                        Map.entry("+1,000,000", "+1,000,000"),
                        Map.entry("2^64", "2^64"),
                        Map.entry("10^100", "10^100")))
                .ask("A generation such as 2^64, or a distance such as +1e6 or -100", lastGoTo, "Go")
                .ifPresent(text -> {
                    lastGoTo = text;
                    document.goTo("Go To Generation", destination(text));
                });
    }

    /** A leading sign makes the number a distance from the present. */
    static UnaryOperator<BigInteger> destination(String text) {
        BigInteger number = IntegerExpression.parse(text);
        return text.startsWith("+") || text.startsWith("-") || text.startsWith("−") ? number::add : now -> number;
    }

    private static Reading<String> readDestination(String text, Moment from) {
        BigInteger target = destination(text).apply(from.generation());
        from.checkReachable(target);
        BigInteger distance = target.subtract(from.generation());
        return new Reading<>(
                text,
                "Generation " + Magnitudes.brief(target) + ": " + Magnitudes.brief(distance.abs())
                        + (distance.signum() < 0 ? " back" : " ahead"));
    }

    private void runUntilChange() {
        Selection region = document().selection().orElseThrow();
        runUntil("Run Until the Selection Changes", Goals.changes(region), "The selection changes");
    }

    private void runUntil(String title, Goal goal, String outcome) {
        document().runUntil(title, (from, simulator, progress) -> {
            var reached = goal.reach(from, simulator, progress);
            desk.prompts().showMessage(outcome + " at generation " + Magnitudes.brief(reached.generation()));
            return reached;
        });
    }

    private void setStep() {
        Document document = document();
        new EntryDialog<>(desk.prompts(), desk.tasks(), "Set Step", RunMenu::readStep)
                .ask(
                        "Generations in each step, such as 30 or 2^20",
                        document.speed().step().toString(),
                        "Set")
                .ifPresent(document::setSpeed);
    }

    private static Reading<Speed> readStep(String text) {
        BigInteger step = IntegerExpression.parse(text);
        if (step.signum() <= 0) {
            throw new AeonException("a step is at least one generation");
        }
        return new Reading<>(Speed.of(step), Magnitudes.brief(step) + " at a time");
    }

    private void toggleDoubling() {
        document().setAccelerating(!document().isAccelerating());
    }
}
