package life.aeon.app.export;

import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.Engine;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Motion;
import life.aeon.api.ui.Viewport;

/**
 * Saves pictures, atomically and without a display. Memory holds one frame at a time.
 *
 * @param painter draws a universe in a view; it may reuse its image
 */
public record Exporter(Aeon aeon, Framing framing, BiFunction<Universe, Viewport, BufferedImage> painter) {
    /** The most pixels in all the frames of an animation. */
    private static final long MAX_ANIMATION_PIXELS = 1L << 32;

    private static final Box NOTHING = Box.of(-8, -8, 16, 16);
    private static final double SURVEY_SHARE = 0.3;

    /** Returns the view that was drawn. */
    public Viewport png(Universe universe, Path file) {
        Viewport view = framing.view(universe.pattern().bounds().orElse(NOTHING), universe.rule());
        BufferedImage image = painter.apply(universe, view);
        AtomicFiles.write(file, out -> Images.writePng(image, out));
        return view;
    }

    /** Runs the pattern twice: to learn how far it reaches, and to draw it. Returns the view of the first frame. */
    public Viewport gif(Universe start, Take take, Duration delay, Path file, Progress progress) {
        int centiseconds = GifSequence.centiseconds(delay);
        try (Engine engine = aeon.open(start)) {
            Viewport view = framing.view(reach(engine, take, progress.part(0, SURVEY_SHARE)), start.rule());
            if ((long) view.width() * view.height() * take.frames() > MAX_ANIMATION_PIXELS) {
                throw new AeonException("the animation would pass the limit of " + (MAX_ANIMATION_PIXELS >> 20)
                        + " megapixels in all; choose fewer frames or a smaller size");
            }
            engine.load(start.pattern(), start.generation());
            AtomicFiles.write(file, out -> {
                try (GifSequence gif = new GifSequence(out, centiseconds)) {
                    for (int frame = 0; frame < take.frames(); frame++) {
                        Pattern cells = shoot(engine, take, frame, progress.part(SURVEY_SHARE, 1));
                        gif.add(painter.apply(start.withPattern(cells), panned(view, take, frame)));
                    }
                }
            });
            return view;
        }
    }

    private static Box reach(Engine engine, Take take, Progress progress) {
        Optional<Box> reach = Optional.empty();
        for (int frame = 0; frame < take.frames(); frame++) {
            Optional<Box> bounds = shoot(engine, take, frame, progress).bounds();
            if (bounds.isPresent()) {
                reach = reach.map(bounds.get()::union).or(() -> bounds);
            }
        }
        Box box = reach.orElse(NOTHING);
        return take.camera().moves() ? box.grow(BigInteger.ONE) : box;
    }

    /** The cells of the next frame, moved back by the whole cells that the camera has travelled. */
    private static Pattern shoot(Engine engine, Take take, int frame, Progress progress) {
        progress.checkCancelled();
        if (frame > 0) {
            engine.advance(take.step(), progress.part((frame - 1.0) / take.frames(), (double) frame / take.frames()));
        }
        progress.report((double) frame / take.frames());
        Motion camera = take.camera();
        return engine.snapshot()
                .translate(
                        travelled(take, camera.dx(), frame)[0].negate(),
                        travelled(take, camera.dy(), frame)[0].negate());
    }

    /** The view moved by the part of a cell that {@link #shoot} leaves over, to the nearest pixel. */
    private static Viewport panned(Viewport view, Take take, int frame) {
        Motion camera = take.camera();
        double pixels = view.pixelsPerCell() / camera.period().doubleValue();
        double across = travelled(take, camera.dx(), frame)[1].doubleValue() * pixels;
        double down = travelled(take, camera.dy(), frame)[1].doubleValue() * pixels;
        return view.panned(Math.rint(across + view.shear() * down), Math.rint(down * view.rowHeight()));
    }

    /** Whole cells, and a remainder in cells divided by the period. */
    private static BigInteger[] travelled(Take take, BigInteger cellsAPeriod, int frame) {
        return cellsAPeriod
                .multiply(take.step())
                .multiply(BigInteger.valueOf(frame))
                .divideAndRemainder(take.camera().period());
    }
}
