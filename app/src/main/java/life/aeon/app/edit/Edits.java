package life.aeon.app.edit;

import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Draft;
import life.aeon.app.document.Edit;
import life.aeon.app.document.Soups;

/** The workbench's edits. Each costs in proportion to the nodes that it touches, at any coordinate. */
public final class Edits {
    private Edits() {}

    public static Edit of(UnaryOperator<Universe> change) {
        return simple(draft -> draft.with(change.apply(draft.universe())));
    }

    private static Edit simple(UnaryOperator<Draft> change) {
        return (before, simulator, progress) -> change.apply(before);
    }

    /** Gives every live cell of the stroke this state; state 0 erases. */
    public static Edit paint(Pattern stroke, int state) {
        return simple(draft -> draft.with(
                state == 0
                        ? draft.pattern().minus(stroke)
                        : stroke.mapStates(_ -> state).or(draft.pattern())));
    }

    public static Edit clearInside() {
        return simple(draft -> draft.with(draft.region().outside(draft.pattern())));
    }

    public static Edit clearOutside() {
        return simple(draft -> draft.with(draft.region().inside(draft.pattern())));
    }

    public static Edit randomFill(int percent, int state) {
        return simple(draft ->
                replaceInside(draft, Soups.fill(draft.region().bounds(), percent, state, new SplittableRandom())));
    }

    /** Runs the selected cells for a generation on their own, and keeps what stays inside. */
    public static Edit advanceInside() {
        return (draft, simulator, progress) -> {
            Universe alone = draft.universe().withPattern(draft.region().inside(draft.pattern()));
            return replaceInside(
                    draft, simulator.advance(alone, BigInteger.ONE, progress).pattern());
        };
    }

    /** Runs the other cells for a generation on their own, and leaves the selected ones as they are. */
    public static Edit advanceOutside() {
        return (draft, simulator, progress) -> {
            Universe alone = draft.universe().withPattern(draft.region().outside(draft.pattern()));
            return replaceInside(
                    draft.with(
                            simulator.advance(alone, BigInteger.ONE, progress).pattern()),
                    draft.pattern());
        };
    }

    private static Draft replaceInside(Draft draft, Pattern source) {
        Selection region = draft.region();
        return draft.with(region.inside(source).or(region.outside(draft.pattern())));
    }

    public static Edit transform(Symmetry symmetry) {
        return move(clip -> clip.transform(symmetry));
    }

    public static Edit nudge(int dx, int dy) {
        return move(clip -> clip.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy)));
    }

    /** Lifts the selection and puts it down again, over whatever lies there. */
    public static Edit move(UnaryOperator<Clip> movement) {
        return simple(draft -> {
            Clip moved = movement.apply(Clip.of(draft.universe(), draft.region()));
            Pattern rest = draft.region().outside(draft.pattern());
            return new Draft(draft.universe().withPattern(moved.cells().or(rest)), moved.area());
        });
    }

    /** An empty universe takes the clip's rule; any other takes the cells into its own. */
    public static Edit paste(Clip clip, PasteMode mode) {
        return of(universe -> {
            Rule rule = ruleAfterPaste(universe, clip);
            return universe.withRule(rule).withPattern(mode.apply(universe.pattern(), clip.under(rule)));
        });
    }

    public static Rule ruleAfterPaste(Universe universe, Clip clip) {
        boolean free =
                universe.pattern().isEmpty() && !universe.rule().topology().isBounded();
        return free && !clip.rule().topology().isBounded() ? clip.rule() : universe.rule();
    }

    /** Changes the rule. A state that the new rule lacks becomes its highest. */
    public static Edit changeRule(Rule rule) {
        return of(universe -> {
            Pattern adopted = rule.adopt(universe.pattern(), universe.rule());
            Pattern fitted = adopted.maxState() < rule.states()
                    ? adopted
                    : adopted.mapStates(state -> Math.min(state, rule.states() - 1));
            return universe.withRule(rule).withPattern(fitted);
        });
    }

    public static Edit selectAll() {
        return simple(draft -> new Draft(
                draft.universe(), draft.pattern().bounds().map(Selection::of).orElse(null)));
    }

    /** Shrinks the selection to the bounds of its live cells, if it has any. */
    public static Edit shrinkSelection() {
        return simple(draft -> draft.region()
                .inside(draft.pattern())
                .bounds()
                .map(box -> new Draft(
                        draft.universe(), new Selection(draft.region().mask().crop(box))))
                .orElse(draft));
    }
}
