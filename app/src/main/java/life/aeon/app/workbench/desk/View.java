package life.aeon.app.workbench.desk;

import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.rule.Topology;
import life.aeon.api.ui.Cell;
import life.aeon.api.ui.Viewport;
import life.aeon.app.render.Picture;
import org.jspecify.annotations.Nullable;

/** One tab's camera, with the ways in which it moves by itself. For the event thread; any thread may read it. */
public final class View {
    /** A fit goes no closer than 32 pixels a cell, and leaves a margin. */
    private static final double CLOSEST_FIT = 5;

    private static final double FIT_MARGIN = 0.06;
    private static final double GLIDE_NANOS = 110e6;

    private record Velocity(BigInteger dx, BigInteger dy, BigInteger period) {
        /** Each position is rounded on its own, so that no error builds up. */
        BigInteger travel(BigInteger speed, BigInteger from, BigInteger to) {
            BigInteger units = speed.shiftLeft(Viewport.FRACTION_BITS);
            return units.multiply(to)
                    .divide(period)
                    .subtract(units.multiply(from).divide(period));
        }
    }

    /** A change of zoom in progress about the pixel (x, y). */
    private record Glide(double from, double to, double x, double y, long startNanos) {}

    private final Runnable changed;
    private volatile Viewport viewport = Viewport.of(1, 1);
    private BigInteger generation = BigInteger.ZERO;
    private @Nullable Velocity following;
    private @Nullable Glide glide;
    private boolean keepsFitting;

    /** What was last fitted, until the camera moves: it is fitted again if the canvas changes size. */
    private @Nullable Box fitted;

    View(Runnable changed) {
        this.changed = changed;
    }

    public Viewport viewport() {
        return viewport;
    }

    public void setSize(int width, int height) {
        Viewport resized = viewport.withSize(width, height);
        if (!resized.equals(viewport)) {
            viewport = fitted == null ? resized : fitting(resized, fitted);
            changed.run();
        }
    }

    /** A move by the user, which ends any fitting. */
    public void moveTo(Viewport moved) {
        viewport = moved;
        glide = null;
        fitted = null;
        keepsFitting = false;
        changed.run();
    }

    public void pan(double dx, double dy) {
        Glide unfinished = glide;
        moveTo(viewport.panned(dx, dy));
        glide = unfinished;
    }

    public void centreOn(Cell cell) {
        moveTo(viewport.centredOn(cell.box()));
    }

    public Cell centre() {
        return viewport.cellAt(viewport.width() / 2.0, viewport.height() / 2.0);
    }

    /** Glides closer or further about a pixel. Whole doublings end on a whole scale, where cells are crisp. */
    public void zoomBy(double doublings, double x, double y) {
        double target = (glide == null ? viewport.zoom() : glide.to) + doublings;
        double rounded = doublings == Math.rint(doublings) ? Math.rint(target) : target;
        moveTo(viewport);
        glide = new Glide(viewport.zoom(), viewport.withZoom(rounded).zoom(), x, y, System.nanoTime());
    }

    public void fit(Box box) {
        moveTo(fitting(viewport, box));
        fitted = box;
    }

    /** Fits the live cells or, if there are none, the grid. */
    public void fit(Universe universe) {
        viewport = Picture.shapedFor(universe.rule(), viewport);
        extent(universe).ifPresentOrElse(this::fit, () -> centreOn(Cell.of(0, 0)));
    }

    private static Optional<Box> extent(Universe universe) {
        return universe.pattern().bounds().or(universe.rule().topology()::box);
    }

    /** Cells get a whole number of pixels, or pixels a power of two of cells. */
    private static Viewport fitting(Viewport view, Box box) {
        double zoom = view.fitting(box, CLOSEST_FIT + FIT_MARGIN).zoom() - FIT_MARGIN + 1e-9;
        double crisp = zoom > 1 ? Math.log(Math.floor(Math.pow(2, zoom))) / Math.log(2) : Math.floor(zoom);
        return view.centredOn(box).withZoom(crisp);
    }

    public boolean keepsFitting() {
        return keepsFitting;
    }

    public void setKeepsFitting(boolean keep) {
        keepsFitting = keep;
        following = keep ? null : following;
        fitted = null;
        changed.run();
    }

    public void follow(BigInteger dx, BigInteger dy, BigInteger period) {
        moveTo(viewport);
        following = new Velocity(dx, dy, period);
    }

    public void stopFollowing() {
        following = null;
        changed.run();
    }

    public boolean isFollowing() {
        return following != null;
    }

    /** A coordinate of the camera, brought back onto a circle of this many cells; 0 stands for an endless line. */
    private static BigInteger wrapped(BigInteger units, int first, int cells) {
        BigInteger start = BigInteger.valueOf(first).shiftLeft(Viewport.FRACTION_BITS);
        return cells == 0
                ? units
                : units.subtract(start)
                        .mod(BigInteger.valueOf(cells).shiftLeft(Viewport.FRACTION_BITS))
                        .add(start);
    }

    /** Moves on to the frame that shows this universe. */
    void advance(Universe shown) {
        Viewport next = Picture.shapedFor(shown.rule(), viewport);
        if (following != null) {
            Topology grid = shown.rule().topology();
            boolean torus = grid.kind() == Topology.Kind.TORUS && grid.shift() == 0;
            next = new Viewport(
                    wrapped(
                            next.centreX().add(following.travel(following.dx, generation, shown.generation())),
                            grid.left(),
                            torus ? grid.width() : 0),
                    wrapped(
                            next.centreY().add(following.travel(following.dy, generation, shown.generation())),
                            grid.top(),
                            torus ? grid.height() : 0),
                    next.zoom(),
                    next.width(),
                    next.height(),
                    next.hexagonal());
        }
        generation = shown.generation();
        if (glide != null) {
            double left = Math.max(0, 1 - (System.nanoTime() - glide.startNanos) / GLIDE_NANOS);
            next = next.zoomedAbout(glide.x, glide.y, glide.to + (glide.from - glide.to) * left * left);
            glide = left == 0 ? null : glide;
            changed.run();
        }
        Box extent = keepsFitting ? extent(shown).orElse(null) : null;
        if (extent != null) {
            // Holding still while the pattern fits keeps an oscillator from shaking the picture.
            Viewport fit = fitting(next, extent);
            boolean fitsWell = next.visible().contains(extent) && fit.zoom() - next.zoom() < 1;
            next = fitsWell ? next : fit;
        }
        viewport = next;
    }
}
