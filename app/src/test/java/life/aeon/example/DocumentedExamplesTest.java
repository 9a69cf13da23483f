package life.aeon.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentedExamplesTest {
    private static final Path CHECKOUT = Path.of("..");

    /** A block of Java, and the comment above it that names the file from which it is taken. */
    private static final Pattern BLOCK =
            Pattern.compile("(?:<!-- from (\\S+) -->\n)?```java\n(.*?)```", Pattern.DOTALL);

    @ParameterizedTest
    @ValueSource(strings = {"docs/plugins.md", "docs/install.md"})
    void everyBlockOfJavaIsTakenFromCompiledCode(String page) throws IOException {
        List<MatchResult> blocks = BLOCK.matcher(Files.readString(CHECKOUT.resolve(page)))
                .results()
                .toList();
        assertTrue(blocks.size() > 0);
        for (MatchResult block : blocks) {
            assertTrue(
                    block.group(1) != null
                            && unindented(Files.readString(CHECKOUT.resolve(block.group(1))))
                                    .contains(unindented(block.group(2))),
                    block.group());
        }
    }

    private static String unindented(String code) {
        return code.replaceAll("(?m)^ +", "");
    }

    @Test
    void theLibraryExampleSavesTheRightPattern(@TempDir Path folder) {
        Path saved = folder.resolve("gun.mc");
        LibraryExample.main(new String[] {saved.toString()});
        assertEquals(
                BigInteger.TEN.pow(29).multiply(BigInteger.valueOf(5)).add(BigInteger.valueOf(36)),
                Aeon.load().files().read(saved, Progress.NONE).pattern().population());
    }
}
