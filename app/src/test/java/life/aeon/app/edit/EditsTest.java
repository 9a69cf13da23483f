package life.aeon.app.edit;

import static life.aeon.app.document.Fixtures.AEON;
import static life.aeon.app.document.Fixtures.GLIDER;
import static life.aeon.app.document.Fixtures.cells;
import static life.aeon.app.document.Fixtures.universe;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.Symmetry;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Selection;
import life.aeon.app.document.Draft;
import life.aeon.app.document.Edit;
import life.aeon.app.document.Simulator;
import life.aeon.app.document.Soups;
import life.aeon.testkit.NaiveStepper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EditsTest {
    private static final BigInteger FAR = BigInteger.TEN.pow(120).negate();

    private static Draft apply(Draft draft, Edit... edits) {
        try (Simulator simulator = new Simulator(AEON)) {
            for (Edit edit : edits) {
                draft = edit.apply(draft, simulator, Progress.NONE);
            }
        }
        return draft;
    }

    private static Draft draft(String rle, Box selected) {
        return new Draft(universe(rle), Selection.of(selected));
    }

    @Test
    void settingACellInAnEnormousUniverseChangesThatCellAlone() {
        Pattern twoGliders = cells(GLIDER).or(cells(GLIDER).translate(FAR, FAR));
        Cell cell = new Cell(FAR, FAR);
        Draft after = apply(
                new Draft(universe(GLIDER).withPattern(twoGliders), null), Edits.paint(Shapes.line(cell, cell), 1));
        assertEquals(Pattern.filled(cell.box(), 1), after.pattern().differences(twoGliders));
    }

    @Test
    void aCopyFromABoundedGridComesBackWhole() {
        Universe full = universe("x = 9, y = 2, rule = B3/S23:T10,10\n9o$o!");
        String text = AEON.files().toText(Clip.of(full).toUniverse(), "rle", Progress.NONE);
        assertEquals(
                cells("9o$o!"),
                AEON.files().parse(text, Progress.NONE).pattern().atOrigin());
    }

    @Test
    void flipsAndTurnsAboutTheMiddleOfTheSelection() {
        Draft start = draft("3o$o5bo!", Box.of(0, 0, 3, 2));
        assertEquals(
                cells("3o$2bo3bo!"),
                apply(start, Edits.transform(Symmetry.FLIP_LEFT_RIGHT)).pattern());
        Edit turn = Edits.transform(Symmetry.TURN_CLOCKWISE);
        assertEquals(draft("2o$bo4bo$bo!", Box.of(0, 0, 2, 3)), apply(start, turn));
        assertEquals(start, apply(start, turn, turn, turn, turn));
    }

    @ParameterizedTest
    @EnumSource(names = {"TURN_CLOCKWISE", "TURN_ANTICLOCKWISE", "FLIP_LEFT_RIGHT", "FLIP_TOP_BOTTOM"})
    void aTurnedHexagonalPatternEvolvesAsTheOriginalDoes(Symmetry symmetry) {
        Universe soup = new Universe(Soups.fill(Box.of(0, 0, 9, 7), 40, 1, new Random(1)), AEON.rule("B2/S34H"));
        Pattern turnedFirst = NaiveStepper.advance(
                        soup.withPattern(Clip.of(soup).transform(symmetry).cells()), 3)
                .pattern();
        Pattern turnedLast =
                Clip.of(NaiveStepper.advance(soup, 3)).transform(symmetry).cells();
        assertTrue(turnedFirst.equalsUpToTranslation(turnedLast));
    }

    @ParameterizedTest
    @CsvSource({"OR,3o2bo!", "COPY,obo2bo!", "XOR,b2o2bo!", "AND,o4bo!"})
    void pasteModesTouchOnlyThePastedArea(PasteMode mode, String expected) {
        Draft after = apply(new Draft(universe("2o3bo!"), null), Edits.paste(Clip.of(universe("obo!")), mode));
        assertEquals(cells(expected), after.pattern());
    }

    @Test
    void aLifeHistoryPostLosesItsMarksInLifeButBringsItsRuleToAnEmptyTab() {
        Universe post = universe("x = 0, y = 0, rule = LifeHistory\nABCDE!");
        Edit paste = Edits.paste(Clip.of(post), PasteMode.OR);
        assertEquals(
                cells("obobo$o!"),
                apply(new Draft(universe("$o!"), null), paste).pattern());
        assertEquals(
                post,
                apply(new Draft(universe(GLIDER).withPattern(Pattern.EMPTY), null), paste)
                        .universe());
    }

    @Test
    void convertsToAndFromThePlainRule() {
        Universe history = universe("x = 0, y = 0, rule = LifeHistory\nABCDE!");
        Draft plain =
                apply(new Draft(history, null), Edits.changeRule(history.rule().plain()));
        assertEquals(universe("obobo!"), plain.universe());
        assertEquals(
                history.withPattern(cells("obobo!")),
                apply(plain, Edits.changeRule(history.rule())).universe());
    }

    @Test
    void advancesInsideOrOutsideWithoutMovingTheGeneration() {
        Draft start = draft("$3o3b3o!", Box.of(0, 0, 3, 3));
        assertEquals(
                universe("bo$bo4b3o$bo!"), apply(start, Edits.advanceInside()).universe());
        assertEquals(
                universe("7bo$3o4bo$7bo!"), apply(start, Edits.advanceOutside()).universe());
    }

    @Test
    void randomFillHasItsDensityAndItsLimit() {
        Draft filled = apply(draft("o!", Box.of(5, -7, 301, 299)), Edits.randomFill(20, 1));
        assertEquals(0.2, filled.region().inside(filled.pattern()).population().doubleValue() / (301 * 299), 0.02);
        assertEquals(cells("o!"), filled.region().outside(filled.pattern()));
        assertThrows(AeonException.class, () -> apply(draft("o!", Box.of(0, 0, 1L << 40, 9)), Edits.randomFill(20, 1)));
    }

    @Test
    void aLassoHoldsWhatItEnclosesAndItsOwnPath() {
        Selection triangle = Shapes.lasso(List.of(Cell.of(0, 0), Cell.of(4, 0), Cell.of(0, 4)));
        assertEquals(cells("5o$4o$3o$2o$o!"), triangle.mask());
    }

    @ParameterizedTest
    @CsvSource({"14", "17", "400"})
    void aLassoWorksAtAnyScale(int bits) {
        BigInteger side = BigInteger.ONE.shiftLeft(bits);
        BigInteger end = FAR.add(side);
        Selection triangle = Shapes.lasso(List.of(new Cell(FAR, FAR), new Cell(end, FAR), new Cell(FAR, end)));
        assertEquals(
                500,
                triangle.mask()
                        .population()
                        .multiply(BigInteger.valueOf(1000))
                        .shiftRight(2 * bits)
                        .intValue());
        assertEquals(1, triangle.mask().state(FAR.add(side.shiftRight(2)), FAR.add(side.shiftRight(1))));
        assertEquals(0, triangle.mask().state(end.subtract(side.shiftRight(2)), FAR.add(side.shiftRight(1))));
    }
}
