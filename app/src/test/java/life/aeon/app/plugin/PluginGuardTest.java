package life.aeon.app.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.rule.RuleFamily;
import org.junit.jupiter.api.Test;

/** Extensions that load, and go wrong only when they are used. */
class PluginGuardTest extends PluginFixture {
    private static final String FOREVER = "new java.util.concurrent.Semaphore(0).acquireUninterruptibly();";

    private Universe readGlider() {
        return Aeon.of(plugins).files().parse("bo$2bo$3o!", Progress.NONE);
    }

    private void startWithFormat(String fit) throws IOException {
        startWith(new GeneratedJar().provider(PatternFormat.class, "Nosy", """
                public String id() { return "nosy"; }
                public List<String> fileExtensions() { return List.of(); }
                public Fit fit(Sample sample) { %s }
                public Universe read(PatternInput input) { throw new FormatException(3, "no good"); }""".formatted(fit)));
    }

    private void assertOtherFormatsCarryOn(String reason) {
        String message = assertThrows(
                        AeonException.class, () -> Aeon.of(plugins).files().parse("?", Progress.NONE))
                .getMessage();
        assertTrue(message.contains("no pattern"), message);
        assertEquals(BigInteger.valueOf(5), readGlider().pattern().population());
        assertFailure("the format \"nosy\" failed in fit: " + reason);
    }

    @Test
    void aFormatThatThrows() throws IOException {
        startWithFormat("throw new StackOverflowError();");
        assertOtherFormatsCarryOn("java.lang.StackOverflowError");
    }

    @Test
    void aFormatThatAnswersNull() throws IOException {
        startWithFormat("return null;");
        assertOtherFormatsCarryOn("java.lang.NullPointerException: it returned null");
    }

    @Test
    void aFormatThatHangs() throws IOException {
        patience = Plugins.PATIENCE;
        startWithFormat(FOREVER + "return Fit.NONE;");
        assertOtherFormatsCarryOn("it hangs");
    }

    @Test
    void refusingBadInputIsNoFailure() throws IOException {
        new GeneratedJar().provider(RuleFamily.class, "Strict", """
                public String id() { return "strict"; }
                public Optional<Rule> parse(String name) {
                    if (name.equals("Strict")) throw new AeonException("too lax");
                    return Optional.empty();
                }""").writeTo(installed("rules.jar"));
        startWithFormat("return sample.text().equals(\"?\") ? Fit.CERTAIN : Fit.NONE;");
        Aeon aeon = Aeon.of(plugins);
        assertTrue(assertThrows(AeonException.class, () -> aeon.files().parse("?", Progress.NONE))
                .getMessage()
                .contains("line 3: no good"));
        assertTrue(assertThrows(AeonException.class, () -> aeon.rule("Strict"))
                .getMessage()
                .contains("too lax"));
        assertEquals(List.of(), notices);
    }

    private void advanceOnEngine(String advance, Progress progress) throws IOException {
        startWith(new GeneratedJar().provider(EngineProvider.class, "Odd", """
                public String id() { return "odd"; }
                public boolean supports(Rule rule) { return true; }
                public Engine open(Universe start, EngineOptions options) {
                    return new Engine() {
                        public void advance(BigInteger generations, Progress progress) { %s }
                        public life.aeon.api.pattern.Pattern snapshot() { return start.pattern(); }
                        public BigInteger generation() { return BigInteger.ONE; }
                        public void load(life.aeon.api.pattern.Pattern pattern, BigInteger generation) {}
                        public EngineStats stats() { return null; }
                        public void close() {}
                    };
                }""".formatted(advance)));
        Aeon.of(plugins)
                .withEngineOptions(EngineOptions.defaults().withEngineId("odd"))
                .advance(readGlider(), BigInteger.ONE, progress);
    }

    @Test
    void anEngineThatThrowsFailsTheRunByName() {
        String message = assertThrows(AeonException.class, () -> advanceOnEngine("int n = 0; n /= n;", Progress.NONE))
                .getMessage();
        assertTrue(message.contains("tested.jar") && message.contains("by zero"), message);
        assertFailure("the engine \"odd\" failed in advance");
    }

    @Test
    void anEngineThatIgnoresCancellationIsLeftBehind() {
        assertThrows(CancellationException.class, () -> advanceOnEngine(FOREVER, () -> true));
    }

    @Test
    void workThatHeedsItsProgressMayOutlastThePatience() throws Exception {
        try (PluginClassLoader loader = new PluginClassLoader(installed("none.jar"))) {
            Watchdog watchdog = new Watchdog(loader, Duration.ofSeconds(3), Progress.NONE);
            assertEquals("done", watchdog.await(() -> {
                for (int step = 0; step < 400; step++) {
                    watchdog.heartbeat().checkCancelled();
                    Thread.sleep(10);
                }
                return "done";
            }));
        }
    }
}
