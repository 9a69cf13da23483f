package life.aeon.app.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static life.aeon.app.document.Fixtures.AEON;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.ui.Cell;
import life.aeon.app.document.Fixtures;
import life.aeon.testkit.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkTest {
    private static final Bookmark FAR = new Bookmark(
            BigInteger.TEN.pow(100),
            new Cell(BigInteger.TEN.pow(99).negate(), BigInteger.ONE),
            -320.5,
            "<html>é\r\nx = 3 [[ ]]!");

    @ParameterizedTest
    @ValueSource(strings = {"rle", "macrocell", "plaintext"})
    void survivesASave(String format) {
        Universe marked = FAR.addTo(Fixtures.universe(Fixtures.GLIDER).withComments(List.of("A glider.")));
        Universe read = AEON.files().parse(AEON.files().toText(marked, format, Progress.NONE), Progress.NONE);
        assertEquals(List.of(FAR), Bookmark.in(read.comments()));
        assertEquals(List.of("A glider."), FAR.removeFrom(read).comments());
    }

    @Test
    void anyCommentIsABookmarkThatWritesItselfBackOrElseNone() {
        Fuzzer.fuzz(List.of(FAR.toComment().getBytes(UTF_8)), 2000, 1, bytes -> {
            Bookmark bookmark = Bookmark.parse(new String(bytes, UTF_8))
                    .orElseThrow(() -> new AeonException("an ordinary comment"));
            assertEquals(Optional.of(bookmark), Bookmark.parse(bookmark.toComment()));
        });
    }
}
