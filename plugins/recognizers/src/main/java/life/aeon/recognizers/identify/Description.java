package life.aeon.recognizers.identify;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Identification;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Measures;
import life.aeon.api.recognition.Motion;
import life.aeon.recognizers.census.Surveyor;

/** Fills out a verdict with its measures, code, name and census. */
final class Description {
    /** Every phase is visited only within these limits on the period, and on the period times the population. */
    private static final BigInteger MAX_MEASURED_PERIOD = BigInteger.valueOf(10_000);

    private static final BigInteger MAX_MEASURED_CELLS = BigInteger.valueOf(10_000_000);

    private final Timeline timeline;
    private final Surveyor surveyor;
    private final Namer namer;
    private final Universe start;
    private final List<String> notes;

    private Kind kind = Kind.UNKNOWN;
    private Optional<String> name = Optional.empty();
    private Optional<String> apgcode = Optional.empty();
    private Optional<Motion> motion = Optional.empty();
    private Optional<Measures> measures = Optional.empty();
    private List<Census.Row> emits = List.of();
    private Optional<BigInteger> lifespan = Optional.empty();
    private Optional<Census> census = Optional.empty();
    private OptionalDouble growthOrder = OptionalDouble.empty();

    Description(Timeline timeline, Namer namer, List<String> notes) {
        this.timeline = timeline;
        this.namer = namer;
        this.notes = new ArrayList<>(notes);
        surveyor = namer.surveyor();
        start = timeline.universeAt(BigInteger.ZERO);
    }

    Identification of(Verdict verdict) {
        switch (verdict) {
            case Verdict.Periodic periodic -> describePeriodic(periodic.motion());
            case Verdict.Settles settles -> describeSettling(settles.age());
            case Verdict.Emits emitting -> {
                kind = emitting.emitter().kind();
                motion = Optional.of(emitting.emitter().motion());
                emits = emitting.emitter().emits();
                apgcode = emitting.apgcode();
                name = nameByCells();
            }
            case Verdict.Open open -> {
                growthOrder = open.growthOrder();
                kind = growthOrder.isPresent() ? Kind.GROWING : Kind.UNKNOWN;
                apgcode = open.apgcode();
                notes.add(open.reason());
                name = nameByCells();
            }
        }
        return new Identification(kind, name, apgcode, motion, measures, emits, lifespan, census, growthOrder, notes);
    }

    private Optional<String> nameByCells() {
        return namer.name(start, kind, motion.map(Motion::period).orElse(BigInteger.ZERO), emits, timeline.progress());
    }

    private void describePeriodic(Motion proved) {
        kind = proved.kind();
        motion = Optional.of(proved);
        Pattern cells = start.pattern();
        boolean visitable = proved.period().compareTo(MAX_MEASURED_PERIOD) <= 0
                && proved.period().multiply(cells.population()).compareTo(MAX_MEASURED_CELLS) <= 0
                && cells.root().level() <= Surveyor.MAX_FLAT_LEVEL;
        if (visitable) {
            List<Pattern> phases = new ArrayList<>();
            for (int age = 0; age <= proved.period().intValueExact(); age++) {
                phases.add(timeline.at(age));
            }
            measures = Optional.of(Measurer.measure(phases, timeline.progress()));
            apgcode = Optional.of(code(proved, evenPhases(phases)));
            census = cells.root().saturatedPopulation() > Surveyor.MAX_FLAT_POPULATION
                    ? Optional.empty()
                    : censusAt(BigInteger.ZERO).filter(Description::isSeveralObjects);
        } else {
            // A drawing of one phase would not be the canonical one.
            apgcode = Optional.of(code(proved, List.of(cells))).filter(code -> code.startsWith("ov_"));
            notes.add("It has too many cells or phases to measure.");
        }
        name = apgcode.filter(code -> !code.startsWith("ov_"))
                .map(surveyor::nameOf)
                .orElseGet(this::nameByCells);
    }

    /** Under an alternating rule, only the phases that can be run from generation 0; otherwise all of one period. */
    private List<Pattern> evenPhases(List<Pattern> phases) {
        int stride = start.rule().steps().size();
        List<Pattern> even = new ArrayList<>();
        for (int age = start.generation().testBit(0) ? stride - 1 : 0; age < phases.size() - 1; age += stride) {
            even.add(phases.get(age));
        }
        return even;
    }

    private String code(Motion proved, List<Pattern> phases) {
        return Apgcode.of(proved, phases, surveyor.geometry().symmetries()).text();
    }

    private static boolean isSeveralObjects(Census parts) {
        return parts.unresolved().signum() == 0
                && (parts.rows().size() > 1 || !parts.rows().get(0).count().equals(BigInteger.ONE));
    }

    private void describeSettling(BigInteger age) {
        if (age.signum() > 0) {
            kind = Kind.METHUSELAH;
            lifespan = Optional.of(age);
            name = nameByCells();
        } else {
            kind = start.pattern().isEmpty() ? Kind.EMPTY : Kind.MIXED;
        }
        census = kind == Kind.EMPTY ? Optional.empty() : censusAt(age);
    }

    private Optional<Census> censusAt(BigInteger age) {
        return surveyor.geometry().triangular()
                ? Optional.empty()
                : Optional.of(surveyor.census(timeline.universeAt(age), timeline.progress()));
    }
}
