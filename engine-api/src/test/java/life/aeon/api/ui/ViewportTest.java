package life.aeon.api.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.geom.Point2D;
import java.math.BigInteger;
import life.aeon.api.pattern.Box;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ViewportTest {
    private static final Cell FAR =
            new Cell(BigInteger.TEN.pow(300), BigInteger.TEN.pow(300).negate());

    @Property(tries = 200, seed = "1")
    void aCellIsFoundWhereItIsDrawnAtAnyCoordinate(
            @ForAll @DoubleRange(min = 0, max = 6) double zoom,
            @ForAll @IntRange(min = -5, max = 5) int dx,
            @ForAll @IntRange(min = -5, max = 5) int dy,
            @ForAll boolean hexagonal) {
        Viewport view =
                Viewport.of(801, 600).withHexagonal(hexagonal).withZoom(zoom).centredOn(FAR.box());
        Cell cell = new Cell(FAR.x().add(BigInteger.valueOf(dx)), FAR.y().add(BigInteger.valueOf(dy)));
        Point2D pixel = view.centreOf(cell);
        assertEquals(400.5 + (dx - (hexagonal ? dy / 2.0 : 0)) * Math.pow(2, zoom), pixel.getX(), 1e-4);
        assertEquals(cell, view.cellAt(pixel.getX(), pixel.getY()));
    }

    @Test
    void zoomingKeepsTheCellUnderThePointer() {
        Viewport view = Viewport.of(800, 600).centredOn(FAR.box());
        assertEquals(view.cellAt(123, 45), view.zoomedAbout(123, 45, 5.5).cellAt(123, 45));
    }

    @Test
    void zoomingOutAThousandTimesAndBackLosesNothing() {
        Viewport view = Viewport.of(800, 600).centredOn(FAR.box());
        assertEquals(view, view.zoomedAbout(400, 300, -1000).zoomedAbout(400, 300, view.zoom()));
    }

    @Test
    void aBoxOfAnySizeIsFitted() {
        Box huge = new Box(FAR.x(), FAR.y(), BigInteger.ONE.shiftLeft(16_000), BigInteger.ONE);
        Viewport view = Viewport.of(1024, 600).fitting(huge, 6);
        assertEquals(10 - 16_000, view.zoom());
        assertEquals(1024, view.outline(huge).getBounds2D().getWidth(), 1e-6);
        assertTrue(view.withZoom(view.zoom() - 0.01).visible().contains(huge));
    }
}
