package life.aeon.rules;

import static java.nio.charset.StandardCharsets.UTF_16;
import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFilesTest {
    @TempDir
    Path folder;

    private static String text(String name, int states) {
        return "@RULE " + name + "\n@TABLE\nn_states:" + states + "\nneighborhood:oneDimensional\n0,1,0,1\n";
    }

    private Aeon withFile(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name + ".rule"), text);
        return AEON.withRuleFolders(List.of(folder));
    }

    @Test
    void textThatCameWithThePatternBeatsTheFolders() throws IOException {
        Aeon aeon = withFile("Mine", text("Mine", 5));
        assertEquals(5, aeon.rule("Mine").states());
        assertEquals(
                6,
                aeon.rule("Mine:T9", List.of(RuleSource.embedded(text("Other", 7) + text("Mine", 6))))
                        .states());
    }

    @Test
    void aFileBeatsACommonNameButNotANotation() throws IOException {
        assertEquals(
                9, withFile("WireWorld", text("WireWorld", 9)).rule("WireWorld").states());
        assertEquals(
                7,
                withFile("LifeHistory", text("LifeHistory", 9))
                        .rule("LifeHistory")
                        .states());
    }

    @Test
    void aFileMayBearANameThatLooksLikeASlip() throws IOException {
        assertEquals(9, withFile("Maple", text("Maple", 9)).rule("Maple").states());
    }

    @Test
    void aNameCannotReachOutsideItsFolder() throws IOException {
        withFile("Secret", text("Secret", 3));
        Aeon aeon = AEON.withRuleFolders(List.of(Files.createDirectory(folder.resolve("rules"))));
        for (String name :
                List.of("../Secret", "..\\Secret", folder.resolve("Secret").toString(), "Secret\0")) {
            assertRefused("no ", () -> aeon.rule(name));
        }
    }

    @Test
    void aMissingRuleSaysWhereToPutTheFile() {
        assertRefused(
                folder.toString(), () -> AEON.withRuleFolders(List.of(folder)).rule("Absent"));
    }

    @Test
    void aFileAsWindowsSavesItIsFoundAgainOnceEmbedded() throws IOException {
        Files.writeString(
                folder.resolve("Mine.rule"), ("# notes\n" + text("Renamed", 5)).replace("\n", "\r\n"), UTF_16);
        Rule rule = AEON.withRuleFolders(List.of(folder)).rule("Mine");
        assertEquals(
                rule,
                AEON.rule("Mine", List.of(RuleSource.embedded(rule.definition().orElseThrow()))));
    }
}
