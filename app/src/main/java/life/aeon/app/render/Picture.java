package life.aeon.app.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.math.BigInteger;
import java.util.function.IntUnaryOperator;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Rule;
import life.aeon.api.ui.Viewport;
import org.jspecify.annotations.Nullable;

/** An image of cells that can be drawn afresh for each frame, reusing its memory. One thread at a time may use it. */
public final class Picture {
    /** The grid is left out where cells are smaller than this many pixels. */
    private static final int GRID_MIN_PIXELS = 4;

    /** The least share of a cell's colour that a block shows, however sparse it is. */
    private static final double FAINTEST = 0.42;

    private static final int OPAQUE = 0xFF000000;

    private final BlockGrid grid = new BlockGrid();
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    private Viewport view = Viewport.of(1, 1);
    private double dotsPerPixel = 1;

    /** A new image of the universe, the size of the view, with no grid. */
    public static BufferedImage of(Universe universe, Viewport view, Palette palette) {
        return new Picture()
                .draw(universe.pattern(), universe.rule(), view, 1, palette, false)
                .image();
    }

    /** The view, with the shape of cell that the rule calls for. */
    public static Viewport shapedFor(Rule rule, Viewport view) {
        return view.withHexagonal(rule.appearance().lattice() == Lattice.HEXAGONAL);
    }

    /** How many dots of the device stand along one pixel of this graphics. */
    public static double dotsPerPixel(Graphics2D graphics) {
        return Math.max(0.125, Math.abs(graphics.getTransform().getScaleX()));
    }

    /** Replaces the image by these cells, and the edge of the rule's grid if it has one. */
    public Picture draw(Pattern cells, Rule rule, Viewport newView, double dots, Palette palette, boolean gridLines) {
        view = newView;
        dotsPerPixel = dots;
        int width = (int) Math.ceil(view.width() * dots);
        int height = (int) Math.ceil(view.height() * dots);
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        int background = palette.background(rule);
        Projection projection = project(cells);
        int[] colours = colours(cells, state -> palette.colour(rule, state), background, OPAQUE);
        colours[0] = background;
        Scanner.Lines lines = gridLines && view.pixelsPerCell() >= GRID_MIN_PIXELS
                ? lines(cells, projection, background, palette.foreground())
                : null;
        Scanner scanner = new Scanner(grid, projection, colours, lines, width);
        int[] pixels = pixels();
        for (int y = 0; y < height; y++) {
            System.arraycopy(scanner.scan(y), 0, pixels, y * width, width);
        }
        if (rule.topology().isBounded()) {
            drawEdge(rule, palette);
        }
        return this;
    }

    /** Lays more cells over the image, each in the colour given for its state, at an opacity from 0 to 1. */
    public void overlay(Pattern cells, IntUnaryOperator colourOfState, double opacity) {
        int alpha = (int) Math.round(opacity * 0xFF);
        int[] colours = colours(cells, colourOfState, null, alpha << 24);
        Scanner scanner = new Scanner(grid, project(cells), colours, null, image.getWidth());
        int[] pixels = pixels();
        for (int y = 0, at = 0; y < image.getHeight(); y++) {
            for (int colour : scanner.scan(y)) {
                if (colour != 0) {
                    pixels[at] = blend(pixels[at], colour, alpha + 1);
                }
                at++;
            }
        }
    }

    /** Mixes red and blue in one multiplication and green in another; {@code share} is in 256ths. */
    private static int blend(int under, int over, int share) {
        int redBlue = (over & 0xFF00FF) * share + (under & 0xFF00FF) * (256 - share);
        int green = (over & 0xFF00) * share + (under & 0xFF00) * (256 - share);
        return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }

    /** The image, which the next drawing may overwrite. */
    public BufferedImage image() {
        return image;
    }

    /** Paints the image at the origin, dot for dot. */
    public void paint(Graphics2D graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.scale(1 / dotsPerPixel, 1 / dotsPerPixel);
        copy.drawImage(image, 0, 0, null);
        copy.dispose();
    }

    private int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private Projection project(Pattern cells) {
        Projection projection = Projection.of(cells, view, dotsPerPixel, image.getWidth(), image.getHeight());
        grid.fill(
                cells,
                projection.level(),
                projection.column(),
                projection.row(),
                projection.columns(),
                projection.rows());
        return projection;
    }

    /** The colour of each block code. Sparse blocks fade towards the background, if there is one. */
    private static int[] colours(
            Pattern cells, IntUnaryOperator colourOfState, @Nullable Integer background, int alpha) {
        int states = 1 << cells.root().planes();
        int[] colours = new int[states * BlockGrid.SHADES];
        for (int state = 1; state < states; state++) {
            int full = colourOfState.applyAsInt(state);
            for (int shade = 0; shade < BlockGrid.SHADES; shade++) {
                double share = FAINTEST + (1 - FAINTEST) * shade / BlockGrid.FULL;
                colours[state * BlockGrid.SHADES + shade] =
                        alpha | (background == null ? full : Palette.mix(background, full, share));
            }
        }
        return colours;
    }

    private Scanner.Lines lines(Pattern cells, Projection projection, int background, int foreground) {
        BigInteger spacing = BigInteger.valueOf(Scanner.MAJOR_SPACING);
        double strength = Math.min(1, view.pixelsPerCell() / 12);
        return new Scanner.Lines(
                Palette.mix(background, foreground, 0.075 * strength),
                Palette.mix(background, foreground, 0.16 * strength),
                cells.rootLeft().add(projection.column()).mod(spacing).intValue(),
                cells.rootTop().add(projection.row()).mod(spacing).intValue());
    }

    private void drawEdge(Rule rule, Palette palette) {
        Box around = view.withZoom(view.zoom() - 2).visible();
        Area inside = new Area();
        rule.topology().clip(around).ifPresent(box -> inside.add(new Area(view.outline(box))));
        Area outside = new Area(new Rectangle2D.Double(0, 0, view.width(), view.height()));
        outside.subtract(inside);
        int background = palette.background(rule);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(dotsPerPixel, dotsPerPixel);
        graphics.setColor(new Color(Palette.mix(background, palette.foreground(), 0.12)));
        graphics.fill(outside);
        graphics.setColor(new Color(Palette.mix(background, palette.foreground(), 0.55)));
        graphics.draw(inside);
        graphics.dispose();
    }
}
