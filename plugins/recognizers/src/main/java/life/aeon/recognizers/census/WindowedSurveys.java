package life.aeon.recognizers.census;

import java.math.BigInteger;
import java.util.Map;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Census;
import life.aeon.recognizers.separation.Depth;
import life.aeon.recognizers.windows.Windows;
import life.aeon.recognizers.windows.Windows.Window;

/**
 * Separates a large pattern window by window, at one parity of generation. Neighbouring windows must agree about an
 * object that both see. So all run for the same time, too short for their cut edges to matter, and report only objects
 * that are well within their margins.
 */
final class WindowedSurveys {
    private static final int LEVEL = 10;
    private static final int MARGIN = 128;
    private static final int SPAN = 96;
    private static final Depth DEEP = new Depth(128, 60_000, 0, SPAN);

    /** For every window, once any is too chaotic to finish the deep run. */
    private static final Depth SHALLOW = new Depth(6, Long.MAX_VALUE, 0, SPAN);

    private final Surveyor surveyor;
    private final int parity;
    private final Windows deep = new Windows(LEVEL, MARGIN, (cells, progress) -> count(cells, DEEP, progress));
    private final Windows shallow = new Windows(LEVEL, MARGIN, (cells, progress) -> count(cells, SHALLOW, progress));

    private static final class TooChaotic extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    WindowedSurveys(Surveyor surveyor, int parity) {
        this.surveyor = surveyor;
        this.parity = parity;
    }

    Census census(Pattern cells, Progress progress) {
        try {
            return census(cells, deep, DEEP, progress);
        } catch (TooChaotic e) {
            return census(cells, shallow, SHALLOW, progress);
        }
    }

    private Census census(Pattern cells, Windows windows, Depth depth, Progress progress) {
        return new SurveyedCensus(
                windows.sum(cells, progress),
                (key, later) -> windows.having(cells, key::equals, later).map(window -> survey(window, depth, later)),
                surveyor::nameOf,
                progress);
    }

    /** For labels, which need not add up. Lazy. */
    Stream<Survey> all(Pattern cells, Progress progress) {
        return deep.all(cells, progress).map(window -> survey(window, DEEP.withWork(Depth.QUICK.work()), progress));
    }

    private Map<String, BigInteger> count(Pattern cells, Depth depth, Progress progress) {
        return surveyor.withSeparator(separator -> {
            Survey survey = survey(new Window(cells, BigInteger.ZERO, BigInteger.ZERO), depth, progress);
            if (separator.ranOutOfWork()) {
                throw new TooChaotic();
            }
            return survey.counts();
        });
    }

    private Survey survey(Window window, Depth depth, Progress progress) {
        return surveyor.withSeparator(separator -> new Survey(
                separator,
                window.cells(),
                separator.separate(window.cells(), parity, depth, progress),
                deep.core(),
                window.left(),
                window.top()));
    }
}
