package life.aeon.app.workbench.bars;

import com.google.common.base.Ascii;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JPanel;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.text.Magnitudes;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Change;
import life.aeon.app.document.Document;
import life.aeon.app.workbench.action.Acts;
import life.aeon.app.workbench.commands.Clipboard;
import life.aeon.app.workbench.desk.Desk;
import net.miginfocom.swing.MigLayout;

/** The figures of the tab in front. Huge ones are shortened; hovering gives them exactly, and a click copies them. */
@SuppressWarnings("serial")
public final class StatusBar extends JPanel {
    private static final int LONGEST_RULE = 28;

    private final Desk desk;
    private final Acts acts;
    private final RateMeter meter = new RateMeter();
    private final Figure generation;
    private final Figure population;
    private final Figure rule;
    private final Figure scale;
    private final Figure step;
    private final Figure speed;
    private final Figure pointer;
    private final Figure engine;
    private final Figure memory;

    public StatusBar(Desk desk, Acts acts) {
        super(new MigLayout("insets 4 12 5 12, gapx 18, fillx", "[][][][][][]18:push[][][]"));
        this.desk = desk;
        this.acts = acts;
        generation = exact("Generation", () -> universe().generation());
        population = exact("Population", () -> universe().pattern().population());
        rule = opening("Rule", () -> universe().rule().name() + " · click to change", "Rule…");
        scale = opening("Scale", () -> "Cells to pixels · click to fit the pattern", "Fit Pattern");
        step = opening(
                "Step", () -> Magnitudes.exact(desk.document().speed().step()) + " · click to change", "Set Step…");
        speed = exact("Speed", meter::rate);
        pointer = opening("XY", () -> exactly(place()) + " · click to go elsewhere", "Go to Position…");
        engine = opening("Engine", () -> "The algorithm at work · click to choose", "Engine…");
        memory = opening(
                "Memory",
                () -> "The engine’s tables, of at most "
                        + Readouts.bytes(desk.document().engineOptions().memoryBytes()) + " · click to change",
                "Memory…");
        add(generation, "shrinkprio 0");
        add(population, "shrinkprio 0");
        add(rule);
        add(scale, "shrinkprio 50");
        add(step, "shrinkprio 50");
        add(speed);
        add(pointer, "shrinkprio 150");
        add(engine);
        add(memory);
        desk.onFrame(this::update);
    }

    private Universe universe() {
        return desk.front().shown().universe();
    }

    /** The cell under the pointer or, while that is off the canvas, in the middle of the view. */
    private Cell place() {
        return desk.pointer().orElseGet(desk.view()::centre);
    }

    private static String exactly(Cell cell) {
        return "x = " + Magnitudes.exact(cell.x()) + ", y = " + Magnitudes.exact(cell.y());
    }

    private Figure exact(String label, Supplier<BigInteger> value) {
        return new Figure(label, () -> Magnitudes.exact(value.get()) + " · click to copy", () -> {
            Clipboard.put(value.get().toString());
            desk.prompts().showMessage(label + " copied");
        });
    }

    private Figure opening(String label, Supplier<String> tooltip, String action) {
        return new Figure(label, tooltip, () -> acts.perform(acts.named(action)));
    }

    private void update(Set<Change> changes) {
        Document document = desk.document();
        Universe universe = universe();
        if (changes.contains(Change.RUNNING)) {
            meter.reset();
        }
        if (changes.contains(Change.GENERATION) && document.isRunning()) {
            meter.arrive(universe.generation(), System.nanoTime());
        }
        generation.show(Magnitudes.brief(universe.generation()));
        population.show(Magnitudes.brief(universe.pattern().population()));
        rule.show(Ascii.truncate(universe.rule().name(), LONGEST_RULE, "…"));
        scale.show(Readouts.scale(desk.view().viewport().zoom()));
        step.show(Readouts.step(document.speed().step()));
        speed.show(
                !document.isRunning()
                        ? "stopped"
                        : meter.rate().signum() == 0 ? "…" : Magnitudes.brief(meter.rate()) + " gen/s");
        pointer.show(Magnitudes.brief(place().x()) + "  " + Magnitudes.brief(place().y()));
        var stats = document.engineStats();
        engine.show(stats.map(EngineStats::algorithm)
                .orElse(document.engineOptions().engineId()));
        memory.show(Readouts.bytes(stats.map(EngineStats::usedBytes).orElse(0L)));
    }
}
