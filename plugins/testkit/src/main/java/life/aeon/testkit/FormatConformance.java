package life.aeon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import life.aeon.api.Aeon;
import life.aeon.api.Extension;
import life.aeon.api.Extensions;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.Sample;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What every format must do. Extend it with a format and some examples; Aeon's rules must be on the class path. */
public abstract class FormatConformance {
    /** A file, and the cells that it holds, wherever it puts them. */
    public static final class Example {
        private final byte[] content;
        private final Pattern cells;

        public Example(byte[] content, Pattern cells) {
            this.content = content.clone();
            this.cells = cells;
        }
    }

    protected abstract PatternFormat format();

    /** At least one small file, made by hand and not by the format's writer. */
    protected abstract List<Example> examples() throws IOException;

    /** Whether the writer keeps position, generation, rule and comments, and not only the shape of the cells. */
    protected boolean keepsEverything() {
        return false;
    }

    @Test
    final void hasAnIdAndPlainFileExtensions() {
        assertFalse(format().id().isBlank());
        for (String ending : format().fileExtensions()) {
            assertEquals(ending.toLowerCase(Locale.ROOT).replace(".", ""), ending);
        }
    }

    @Test
    final void winsItsExamplesFromTheOtherFormats() throws IOException {
        assertFalse(examples().isEmpty());
        for (Example example : examples()) {
            Sample sample = Sample.of(example.content);
            PatternFormat.Fit fit = format().fit(sample);
            assertNotEquals(PatternFormat.Fit.NONE, fit);
            for (PatternFormat other : Aeon.load().extensions(PatternFormat.class)) {
                assertTrue(other.id().equals(format().id()) || other.fit(sample).compareTo(fit) < 0, other.id());
            }
        }
    }

    @Test
    final void readsItsExamplesPlainCompressedAndTrickling() throws IOException {
        for (Example example : examples()) {
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream gzip = new GZIPOutputStream(compressed)) {
                gzip.write(example.content);
            }
            for (InputStream in : List.of(
                    new ByteArrayInputStream(example.content),
                    new ByteArrayInputStream(compressed.toByteArray()),
                    trickle(example.content))) {
                Pattern read = files().read("example", in, Progress.NONE).pattern();
                assertEquals(example.cells.atOrigin(), read.atOrigin());
            }
        }
    }

    @Test
    final void stopsWhenCancelled() throws IOException {
        InputStream in = new ByteArrayInputStream(examples().get(0).content);
        assertThrows(CancellationException.class, () -> files().read("example", in, () -> true));
    }

    @Test
    final void answersDamagedFilesWithAValueOrAnAeonException() throws IOException {
        PatternFiles files = files();
        List<byte[]> sound = examples().stream().map(example -> example.content).toList();
        Fuzzer.fuzz(
                sound,
                Integer.getInteger("aeon.mutants", 1500),
                1,
                mutant -> files.read("mutant", new ByteArrayInputStream(mutant), Progress.NONE));
    }

    /** A test for each universe to which the writer has no objection; none for a format that is only read. */
    @TestFactory
    final Stream<DynamicTest> readsBackWhatItWrites() {
        return format().writer().stream().flatMap(writer -> {
            List<Universe> held = universes().stream()
                    .filter(universe -> writer.objection(universe).isEmpty())
                    .toList();
            assertFalse(held.isEmpty(), "the writer objects to everything");
            return held.stream()
                    .map(universe -> DynamicTest.dynamicTest(
                            universe.pattern().population() + " cells under " + universe.rule(),
                            () -> roundTrip(universe)));
        });
    }

    private void roundTrip(Universe universe) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files().write(universe, out, format().id(), Progress.NONE);
        Universe read = files().read("saved", new ByteArrayInputStream(out.toByteArray()), Progress.NONE);
        assertEquals(universe.pattern().atOrigin(), read.pattern().atOrigin());
        if (keepsEverything()) {
            assertEquals(universe, read);
        }
    }

    private static List<Universe> universes() {
        Aeon aeon = Aeon.load();
        Universe life = new Universe(soup(40, 2), aeon.rule("B3/S23"));
        BigInteger far = BigInteger.TEN.pow(40);
        return List.of(
                life,
                life.withPattern(Pattern.EMPTY),
                life.withPattern(Pattern.EMPTY.withCell(-1, -1, 1)),
                life.withPattern(soup(150, 2).translate(-77, 31)),
                life.withPattern(life.pattern().translate(far, far.negate())),
                life.withPattern(life.pattern().or(life.pattern().translate(far, far))),
                life.withPattern(Pattern.filled(Box.of(-5, 0, 1_000_000_000_000L, 2), 1)),
                life.withPattern(Pattern.filled(new Box(far, far, far, far), 1)),
                life.withGeneration(far).withComments(List.of("Name: soup", "", " x = 1, y = 1 \u00e9", "#R B2/S")),
                life.withRule(aeon.rule("B36/S23:T100,90"))
                        .withPattern(life.pattern().translate(-50, -45)),
                new Universe(soup(40, 256), aeon.rule("23/3/256")));
    }

    private static Pattern soup(int side, int states) {
        Random random = new Random(side);
        PatternBuilder cells = new PatternBuilder();
        for (int i = 0; i < side * side / 2; i++) {
            cells.set(random.nextInt(side), random.nextInt(side), 1 + random.nextInt(states - 1));
        }
        return cells.build();
    }

    /** The formats on the class path, with the one under test in place of any that has its id. */
    private PatternFiles files() {
        Extensions installed = Extensions.onClassPath();
        PatternFormat tested = format();
        return Aeon.of(new Extensions() {
                    @Override
                    public <T extends Extension> List<T> all(Class<T> kind) {
                        List<T> all = new ArrayList<>(installed.all(kind));
                        if (kind == PatternFormat.class) {
                            all.removeIf(other -> other.id().equals(tested.id()));
                            all.add(kind.cast(tested));
                        }
                        return all;
                    }
                })
                .files();
    }

    /** Gives one byte at a time, as a pipe may. */
    private static InputStream trickle(byte[] content) {
        return new ByteArrayInputStream(content) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, 1));
            }
        };
    }
}
