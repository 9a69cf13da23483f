package life.aeon.statistics.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.event.MouseEvent;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PanelsTest {
    private static final String R_PENTOMINO = "b2o$2o$bo!";

    @TempDir
    Path folder;

    private List<String> exported(FakeWorkspace bench) throws Exception {
        bench.fileToSave = folder.resolve("samples.csv");
        bench.press("CSV");
        return Files.readAllLines(bench.fileToSave);
    }

    private static void assertShows(String expected, FakeWorkspace bench) {
        assertTrue(bench.text().contains(expected), bench.text());
    }

    @Test
    void chartsSampleEachStepAndExportWhatTheyShow() throws Exception {
        FakeWorkspace bench = new FakeWorkspace(R_PENTOMINO);
        bench.settings.put("shown", "population,bounds");
        bench.open(new ChartsPanel());
        bench.advance(1);
        bench.advance(1102);
        assertEquals(
                List.of("generation,population,width,height", "0,5,3,3", "1,6,3,3", "1103,116,501,525"),
                exported(bench));
        bench.fileToSave = folder.resolve("charts.png");
        bench.press("PNG");
        assertEquals(1200, ImageIO.read(bench.fileToSave.toFile()).getWidth());
    }

    @Test
    void aClickGoesToTheNearestSample() throws Exception {
        FakeWorkspace bench = new FakeWorkspace(R_PENTOMINO);
        bench.open(new ChartsPanel());
        bench.advance(50);
        bench.advance(50);
        ChartView view = bench.parts(ChartView.class).findFirst().orElseThrow();
        bench.act(() -> view.dispatchEvent(
                new MouseEvent(view, MouseEvent.MOUSE_CLICKED, 0, 0, view.getWidth() / 2, 50, 1, false)));
        assertEquals(List.of(BigInteger.valueOf(50)), bench.destinations);
    }

    @Test
    void goingBackKeepsTheFutureUntilAnEditChangesIt() throws Exception {
        FakeWorkspace bench = new FakeWorkspace(R_PENTOMINO);
        Universe start = bench.universe;
        bench.open(new ChartsPanel());
        bench.advance(1);
        bench.universe = start;
        bench.tell(Change.GENERATION);
        assertEquals(List.of("generation,population", "0,5", "1,6"), exported(bench));
        bench.universe = start.withPattern(Pattern.EMPTY);
        bench.tell(Change.EDIT);
        assertEquals(List.of("generation,population", "0,0"), exported(bench));
    }

    @Test
    void eachTabKeepsItsChartsUnlessItWasEditedUnseen() throws Exception {
        FakeWorkspace bench = new FakeWorkspace(R_PENTOMINO);
        bench.open(new ChartsPanel());
        bench.advance(1);
        Universe first = bench.universe;
        Object firstRevision = bench.revision;

        bench.universe = new Universe(Pattern.EMPTY, first.rule());
        bench.revision = new Object();
        bench.tell(Change.DOCUMENT, Change.EDIT);
        assertEquals(List.of("generation,population", "0,0"), exported(bench));
        bench.universe = first;
        bench.revision = firstRevision;
        bench.tell(Change.DOCUMENT, Change.EDIT);
        assertEquals(List.of("generation,population", "0,5", "1,6"), exported(bench));

        bench.revision = new Object();
        bench.tell(Change.EDIT, Change.VISIBILITY);
        assertEquals(List.of("generation,population", "1,6"), exported(bench));
    }

    @Test
    void growthNamesItsEstimate() throws Exception {
        FakeWorkspace bench = new FakeWorkspace("x = 1, y = 1, rule = B12345678/S012345678\no!");
        bench.open(new GrowthPanel(Duration.ofHours(1)));
        assertShows("Estimated exponent 2.00: quadratic growth", bench);
        bench.universe = bench.universe.withRule(bench.aeon.rule("B3/S23"));
        bench.tell(Change.EDIT);
        assertShows("Nothing is left by generation 1.", bench);
    }

    @Test
    void cellMapsFollowTheSelection() throws Exception {
        FakeWorkspace bench = new FakeWorkspace("$3o17b3o!");
        bench.open(new CellMapPanel());
        assertShows("Heat: 8.00", bench);
        bench.selection = Selection.of(Box.of(0, 0, 3, 3));
        bench.tell(Change.SELECTION);
        assertShows("Heat: 4.00", bench);
        bench.press("Period");
        assertShows("still\np2", bench);
    }

    @Test
    void healthSaysWhenMoreMemoryWouldHelp() throws Exception {
        FakeWorkspace bench = new FakeWorkspace(R_PENTOMINO);
        bench.stats = new EngineStats("hashlife", 2, 3 << 20, 12_345, 1000, 250, 7, true);
        bench.open(new HealthPanel());
        for (String expected : List.of("12,345", "3 MB", "75.0%", "More memory")) {
            assertShows(expected, bench);
        }
        bench.showing = false;
        bench.tell(Change.VISIBILITY);
    }

    static List<PanelProvider> panels() {
        return List.of(new ChartsPanel(), new GrowthPanel(), new CellMapPanel(), new HealthPanel());
    }

    @ParameterizedTest
    @MethodSource("panels")
    void aHiddenPanelDoesNoWork(PanelProvider provider) throws Exception {
        FakeWorkspace bench = new FakeWorkspace("3o!");
        bench.open(provider);
        bench.showing = false;
        bench.tell(Change.VISIBILITY);
        int before = bench.tasksRun;
        bench.advance(1);
        bench.tell(Change.DOCUMENT, Change.EDIT, Change.SELECTION, Change.THEME);
        assertEquals(before, bench.tasksRun);
    }
}
