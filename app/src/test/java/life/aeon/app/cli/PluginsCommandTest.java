package life.aeon.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import life.aeon.api.rule.RuleFamily;
import life.aeon.app.plugin.GeneratedJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsCommandTest {
    @TempDir
    Path home;

    private static List<String> sources(JsonObject listing, String list) {
        return listing.getAsJsonArray(list).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(row -> row.get("source").getAsString())
                .distinct()
                .toList();
    }

    private List<String> workingSources(Object... arguments) {
        return sources(Invocation.of(home, arguments).json(), "plugins");
    }

    @Test
    void listsFailuresAndStillSucceeds() throws IOException {
        Path extra = home.resolve("extra");
        Path sound = new GeneratedJar().library("Sound", "sound", "").writeTo(extra.resolve("sound.jar"));
        Path corrupt = Files.writeString(extra.resolve("corrupt.jar"), "PK");
        JsonObject listing = Invocation.of(home, "--plugins", extra, "plugins", "list", "--json")
                .json();
        assertEquals(List.of("built-in", sound.toString()), sources(listing, "plugins"));
        assertEquals(List.of(corrupt.toString()), sources(listing, "failures"));
    }

    @Test
    void warnsAndInstallsDisablesAndRemoves() throws IOException {
        Path jar = new GeneratedJar().library("Sound", "sound", "").writeTo(home.resolve("sound.jar"));
        List<String> withIt =
                List.of("built-in", home.resolve("plugins/sound.jar").toString());
        assertTrue(Invocation.of(home, "plugins", "install", jar).err().contains("runs with your rights"));
        assertEquals(withIt, workingSources("plugins", "--json"));
        assertEquals(List.of("built-in"), workingSources("plugins", "--json", "--no-plugins"));

        Invocation.of(home, "plugins", "disable", "sound").lines();
        assertEquals(List.of("built-in"), workingSources("plugins", "--json"));
        Invocation.of(home, "plugins", "enable", "sound.jar").lines();
        assertEquals(withIt, workingSources("plugins", "--json"));
        Invocation.of(home, "plugins", "remove", "sound").lines();
        Invocation.of(home, "plugins", "remove", "sound").assertFails(1, "there is no plugin \"sound\"");
    }

    @Test
    void openingAPatternNeverLoadsCode() throws IOException {
        Path jar = new GeneratedJar()
                .provider(RuleFamily.class, "Stowaway", """
                        static { System.setProperty("aeon.test.stowaway", "ran"); }
                        public String id() { return "stowaway"; }
                        public Optional<Rule> parse(String name) { return Optional.empty(); }""")
                .writeTo(home.resolve("downloads/stowaway.jar"));
        Path zip = jar.resolveSibling("bundle.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("plugins/stowaway.jar"));
            Files.copy(jar, out);
            out.putNextEntry(new ZipEntry("block.rle"));
            out.write("x = 2, y = 2\n2o$2o!".getBytes(StandardCharsets.UTF_8));
        }
        assertEquals("4", Invocation.of(home, "run", zip, "-g", 0, "--json").text("population"));
        Invocation.of(home, "run", jar, "-g", 0).assertFails(1, "stowaway.jar");
        assertEquals("never", System.getProperty("aeon.test.stowaway", "never"));
    }
}
