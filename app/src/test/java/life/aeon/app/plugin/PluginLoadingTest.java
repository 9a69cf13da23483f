package life.aeon.app.plugin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import life.aeon.api.AeonException;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.library.PatternLibrary;
import org.junit.jupiter.api.Test;

class PluginLoadingTest extends PluginFixture {
    private static GeneratedJar sound(String id) {
        return new GeneratedJar().library("Sound", id, "");
    }

    /** A JAR whose broken library is registered before a sound one. */
    private void assertOnlyTheBrokenOneFails(GeneratedJar broken, String reason) throws IOException {
        startWith(broken.library("Sound", "sound", ""));
        assertEquals(List.of("sound"), libraries());
        assertFailure(reason);
    }

    @Test
    void aCorruptJarLeavesTheOthersWorking() throws IOException {
        sound("sound").writeTo(installed("z.jar"));
        Files.writeString(installed("tested.jar"), "<html>Not found</html>");
        start();
        assertEquals(List.of("sound"), libraries());
        assertFailure("corrupt");
    }

    @Test
    void theApiVersionIsCheckedBeforeAnyClassLoads() throws IOException {
        startWith(new GeneratedJar()
                .library("Eager", "eager", "static { System.setProperty(\"aeon.test.loaded\", \"\"); }")
                .apiVersion("99"));
        assertFailure("needs a newer Aeon");
        assertNull(System.getProperty("aeon.test.loaded"));
    }

    @Test
    void aJarWithoutAnApiVersionIsNoPlugin() throws IOException {
        startWith(sound("sound").apiVersion(null));
        assertFailure("not an Aeon plugin");
    }

    @Test
    void aJarWithNothingRegisteredSaysSo() throws IOException {
        startWith(new GeneratedJar());
        assertFailure("registers no extension");
    }

    @Test
    void aClassForANewerJava() throws IOException {
        int majorVersionOffset = 7;
        assertOnlyTheBrokenOneFails(
                new GeneratedJar()
                        .library("Future", "future", "")
                        .damaged(entries -> entries.get("p/Future.class")[majorVersionOffset] = 120),
                "needs a newer Java");
    }

    @Test
    void aMissingProvider() throws IOException {
        assertOnlyTheBrokenOneFails(new GeneratedJar().register(PatternLibrary.class, "p.Absent"), "p.Absent");
    }

    @Test
    void aMissingSuperclass() throws IOException {
        assertOnlyTheBrokenOneFails(
                new GeneratedJar()
                        .register(PatternLibrary.class, "p.Orphan")
                        .source("p.Orphan", "public class Orphan extends Base {}")
                        .source("p.Base", "public class Base {}")
                        .damaged(entries -> entries.remove("p/Base.class")),
                "the class p.Base is missing");
    }

    @Test
    void aConstructorThatThrows() throws IOException {
        assertOnlyTheBrokenOneFails(
                new GeneratedJar().library("Bad", "bad", "public Bad() { throw new IllegalStateException(\"boom\"); }"),
                "p.Bad failed to start: java.lang.IllegalStateException: boom");
    }

    @Test
    void anInitializerThatHangs() throws IOException {
        patience = Plugins.PATIENCE;
        assertOnlyTheBrokenOneFails(
                new GeneratedJar()
                        .library(
                                "Slow",
                                "slow",
                                "static { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }"),
                "p.Slow failed to start: it hangs");
    }

    @Test
    void anIdThatAeonHas() throws IOException {
        startWith(new GeneratedJar().provider(PatternFormat.class, "Rival", """
                public String id() { return "rle"; }
                public List<String> fileExtensions() { return List.of(); }
                public Fit fit(Sample sample) { return Fit.CERTAIN; }
                public Universe read(PatternInput input) { return null; }"""));
        assertFailure("the format \"rle\" clashes with one in Aeon itself");
    }

    @Test
    void anIdThatAnEarlierJarHas() throws IOException {
        Path first = sound("same").writeTo(installed("first.jar"));
        startWith(sound("same"));
        assertEquals(List.of("same"), libraries());
        assertFailure("clashes with one in " + first);
    }

    @Test
    void aPluginGetsTheGuavaThatItBundlesButAlwaysOurApi() throws IOException {
        String saysWhichGuava =
                "public String displayName() { return com.google.common.base.Strings.repeat(\"a\", 2); }";
        new GeneratedJar().library("Plain", "plain", saysWhichGuava).writeTo(installed("plain.jar"));
        startWith(new GeneratedJar()
                .library("Bundling", "bundling", saysWhichGuava)
                .source(
                        "com.google.common.base.Strings",
                        "public class Strings { public static String repeat(String s, int n) { return \"mine\"; } }")
                .damaged(entries -> entries.put("life/aeon/api/Extension.class", new byte[1])));
        assertEquals(
                List.of("aa", "mine"),
                plugins.reports().stream()
                        .map(report -> report.provided().get(0).displayName())
                        .toList());
    }

    @Test
    void installsReplacesDisablesAndRemovesAtOnce() throws IOException {
        start();
        List<List<String>> seen = new ArrayList<>();
        plugins.onChange(() -> seen.add(libraries()));
        plugins.install(sound("one").writeTo(home.resolve("mine.jar")));
        plugins.install(sound("two").writeTo(home.resolve("mine.jar")));
        plugins.setEnabled(plugins.named("mine"), false);
        assertEquals(List.of(List.of("one"), List.of("two"), List.of()), seen);

        start();
        assertEquals(List.of(), libraries());
        plugins.setEnabled(installed("mine.jar"), true);
        assertEquals(List.of("two"), libraries());
        plugins.remove(installed("mine.jar"));
        assertEquals(List.of(), libraries());
        assertFalse(Files.exists(installed("mine.jar")));
    }

    @Test
    void aBrokenUpdateLeavesTheInstalledOne() throws IOException {
        startWith(sound("old"));
        Path update = sound("new").apiVersion("2").writeTo(home.resolve("tested.jar"));
        String message =
                assertThrows(AeonException.class, () -> plugins.install(update)).getMessage();
        assertTrue(message.contains("newer Aeon"), message);
        start();
        assertEquals(List.of("old"), libraries());
    }
}
