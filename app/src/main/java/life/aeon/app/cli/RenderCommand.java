package life.aeon.app.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.pattern.Box;
import life.aeon.api.text.IntegerExpression;
import life.aeon.api.ui.Viewport;
import life.aeon.app.export.Exporter;
import life.aeon.app.export.Framing;
import life.aeon.app.export.Take;
import life.aeon.app.render.Palette;
import life.aeon.app.render.Picture;
import org.jspecify.annotations.Nullable;

/** {@code aeon render}. */
final class RenderCommand implements Subcommand {
    private String input = "";
    private Path output = Path.of("");
    private @Nullable BigInteger generations;
    private BigInteger skip = BigInteger.ZERO;
    private @Nullable BigInteger every;
    private int delayMillis = 100;
    private @Nullable String size;
    private @Nullable BigInteger cellPixels;
    private @Nullable String box;
    private String theme = "dark";
    private boolean grid;

    @Override
    public void declare(Syntax syntax) {
        syntax.describe("Draw a pattern as a PNG, or as a GIF over generations.");
        syntax.input(given -> input = given);
        syntax.required("-o --output FILE", Path.class, given -> output = given, "Ends in .png or .gif.");
        syntax.option(
                "-g --generations N",
                BigInteger.class,
                given -> generations = given,
                "PNG: advance N generations first. GIF: cover N generations. Default for a GIF: one period, or else 120.");
        syntax.option(
                "--skip N", BigInteger.class, given -> skip = given, "Advance N generations before anything else.");
        syntax.option(
                "--every K",
                BigInteger.class,
                given -> every = given,
                "GIF: K generations between frames. Default: the fewest that give at most 400 frames.");
        syntax.option(
                "--delay MS",
                Integer.class,
                given -> delayMillis = given,
                "GIF: milliseconds for each frame. Default: 100.");
        syntax.option(
                "--size WxH",
                String.class,
                given -> size = given,
                "The largest that the image may be. Default: 1600x1200, or 640x480 for a GIF.");
        syntax.option(
                "--cell PIXELS",
                BigInteger.class,
                given -> cellPixels = given,
                "The width of a cell, from 1 to 64, whatever size results.");
        syntax.option(
                "--box X,Y,W,H", String.class, given -> box = given, "Frame these cells, and not the whole pattern.");
        syntax.option("--theme NAME", String.class, given -> theme = given, "dark, light or age. Default: dark.");
        syntax.flag("--grid", given -> grid = given, "Draw lines between cells that are large enough.");
    }

    @Override
    public void run(Session session) {
        boolean animated = isAnimated();
        Palette palette = palette();
        Picture picture = new Picture();
        Exporter exporter = new Exporter(
                session.aeon(),
                framing(animated),
                (universe, view) -> picture.draw(universe.pattern(), universe.rule(), view, 1, palette, grid)
                        .image());
        AtomicFiles.checkWritable(output);
        BigInteger ahead = animated || generations == null ? skip : skip.add(generations);
        Universe loaded = session.load(input);
        Universe start =
                ahead.signum() == 0 ? loaded : session.aeon().advance(loaded, ahead, session.progress("Running"));

        Viewport view;
        int frames = 1;
        if (animated) {
            Take take = Take.plan(
                    session.aeon(),
                    start,
                    Optional.ofNullable(generations),
                    Optional.ofNullable(every),
                    session.progress("Identifying"));
            frames = take.frames();
            view = exporter.gif(start, take, Duration.ofMillis(delayMillis), output, session.progress("Drawing"));
        } else {
            view = exporter.png(start, output);
        }
        session.print(new Report()
                .put("file", output)
                .put("generation", start.generation())
                .put("width", view.width())
                .put("height", view.height())
                .put("frames", frames));
    }

    private boolean isAnimated() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        boolean animated = name.endsWith(".gif");
        UsageException.unless(animated || name.endsWith(".png"), "-o must end in .png or .gif");
        UsageException.unless(animated || every == null, "--every goes with a .gif");
        UsageException.unless(every == null || every.signum() > 0, "--every must be at least 1");
        UsageException.unless(
                skip.signum() >= 0 && (generations == null || generations.signum() >= 0),
                "a number of generations cannot be negative");
        return animated;
    }

    private Palette palette() {
        return Arrays.stream(Palette.values())
                .filter(palette -> palette.name().equalsIgnoreCase(theme))
                .findFirst()
                .orElseThrow(() -> new UsageException("--theme must be dark, light or age"));
    }

    private Framing framing(boolean animated) {
        UsageException.unless(size == null || cellPixels == null, "give --size or --cell, not both");
        Framing framing;
        if (cellPixels != null) {
            framing = Framing.withCellsOf(saturated(cellPixels));
        } else if (size != null) {
            UsageException.unless(size.matches("[0-9]+[xX×][0-9]+"), "--size must be like 800x600");
            List<BigInteger> sides = numbers(size, "[xX×]");
            framing = Framing.within(saturated(sides.get(0)), saturated(sides.get(1)));
        } else {
            framing = animated ? Framing.within(640, 480) : Framing.within(1600, 1200);
        }
        if (box == null) {
            return framing;
        }
        List<BigInteger> parts = numbers(box, ",");
        UsageException.unless(
                parts.size() == 4 && parts.get(2).signum() > 0 && parts.get(3).signum() > 0,
                "--box must be left, top, width and height, like -20,-20,100,50");
        return framing.of(new Box(parts.get(0), parts.get(1), parts.get(2), parts.get(3)));
    }

    private static List<BigInteger> numbers(String text, String separator) {
        return Arrays.stream(text.split(separator, -1))
                .map(IntegerExpression::parse)
                .toList();
    }

    private static int saturated(BigInteger number) {
        return number.bitLength() < Integer.SIZE ? number.intValue() : Integer.MAX_VALUE;
    }
}
