package life.aeon.app.document;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.text.Magnitudes;
import org.jspecify.annotations.Nullable;

/**
 * A document at one time: what undo keeps.
 *
 * @param starts the universe as opened and just after each later edit, in rising order of generation; any generation
 *     is reached by running the last of them that is not after it
 * @param furthest the latest generation seen since the last of the starts
 * @param revision the same object for as long as nothing is edited
 * @param ages the same cells with their ages as states, while those are being counted
 */
public record Moment(
        Universe universe,
        List<Universe> starts,
        BigInteger furthest,
        Object revision,
        @Nullable Pattern ages) {
    private static final int MAX_AGE = 63;

    static Moment opening(Universe universe) {
        return new Moment(universe, List.of(universe), universe.generation(), new Object(), null);
    }

    public BigInteger generation() {
        return universe.generation();
    }

    /** The first generation that can be reached. */
    public BigInteger earliest() {
        return starts.get(0).generation();
    }

    /** Refuses a generation before the {@link #earliest}. */
    public void checkReachable(BigInteger generation) {
        if (generation.compareTo(earliest()) < 0) {
            throw new AeonException("this pattern starts at generation " + Magnitudes.brief(earliest())
                    + ", and what came before is not known");
        }
    }

    /** The start from which a generation, no earlier than {@link #earliest}, is reached. */
    public Universe startFor(BigInteger generation) {
        return starts.get(startsUpTo(generation).size() - 1);
    }

    private List<Universe> startsUpTo(BigInteger generation) {
        return starts.stream()
                .filter(start -> start.generation().compareTo(generation) <= 0)
                .toList();
    }

    /** After a move along the timeline, which keeps its later edits. Comments belong to no one time. */
    Moment movedTo(Universe reached) {
        return new Moment(
                reached.withComments(universe.comments()), starts, furthest.max(reached.generation()), revision, null);
    }

    /** After running on from here, which leaves behind any edit made at a generation that it passes. */
    Moment ranTo(Universe reached) {
        List<Universe> past = startsUpTo(generation());
        boolean passesEdit = startsUpTo(reached.generation()).size() > past.size();
        Moment base = passesEdit ? new Moment(universe, past, generation(), new Object(), null) : this;
        return base.movedTo(reached);
    }

    /** After an edit, keeping at most {@code maxStarts} starts, which is two or more. */
    Moment edited(Universe result, int maxStarts) {
        boolean sameTime = result.generation().equals(generation());
        if (sameTime
                && result.rule().equals(universe.rule())
                && result.pattern().equals(universe.pattern())) {
            return new Moment(result, starts, furthest, new Object(), ages);
        }
        List<Universe> kept = new ArrayList<>(sameTime ? startsUpTo(generation().subtract(BigInteger.ONE)) : List.of());
        while (kept.size() >= maxStarts) {
            kept.remove(1);
        }
        kept.add(result);
        Pattern keptAges = ages == null ? null : ages.and(result.pattern()).or(newborn(result.pattern()));
        return new Moment(result, List.copyOf(kept), result.generation(), new Object(), keptAges);
    }

    /** This moment with the ages that follow from the generation before it. */
    Moment agedFrom(Moment previous) {
        Pattern now = universe.rule().toPlain(universe.pattern());
        Pattern survivors = previous.agesOrNewborn().and(now).mapStates(age -> Math.min(age + 1, MAX_AGE));
        return new Moment(universe, starts, furthest, revision, survivors.or(newborn(now)));
    }

    /** The cells with their ages as states. A cell whose past was not watched counts as newborn. */
    public Pattern agesOrNewborn() {
        if (universe.rule().appearance().statesAreAges()) {
            return universe.pattern();
        }
        return ages != null ? ages : newborn(universe.rule().toPlain(universe.pattern()));
    }

    private static Pattern newborn(Pattern cells) {
        return cells.root().planes() <= 1 ? cells : cells.mapStates(state -> 1);
    }
}
