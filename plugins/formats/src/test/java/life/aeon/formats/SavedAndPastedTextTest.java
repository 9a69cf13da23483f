package life.aeon.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.GLIDER_RLE;
import static life.aeon.formats.Fixtures.assertRefused;
import static life.aeon.formats.Fixtures.parse;
import static life.aeon.formats.Fixtures.read;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.util.List;
import life.aeon.api.Universe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedAndPastedTextTest {
    static List<String> gliders() {
        return List.of(
                "#C caf\u00e9\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n",
                "x = 3, y = 3\nbo$2bo$\n3o\n",
                "bo$2bo$3o!\n",
                "[M2] (test)\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1\n",
                "!Name: caf\u00e9\n.O\n..O\nOOO\n",
                ".*.\n..*\n***\n",
                "#Life 1.05\n#R 23/36\n#P 0 0\n.*\n..*\n***\n",
                "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
                "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$2.A$3A\n",
                "xq4_456\n");
    }

    @ParameterizedTest
    @MethodSource("gliders")
    void everyEditorsEncodingAndLineEndingGivesTheSameUniverse(String clean) {
        Universe expected = parse(clean);
        assertEquals(GLIDER, expected.pattern().atOrigin());
        for (String ending : List.of("\n", "\r\n", "\r")) {
            for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE")) {
                byte[] saved = ("\ufeff" + clean.replace("\n", ending)).getBytes(Charset.forName(charset));
                assertEquals(expected, read(saved), charset);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("gliders")
    void wrappersAndOddSpacesChangeNothing(String clean) {
        Universe expected = parse(clean);
        for (String pasted : List.of(
                "[code]" + clean.strip() + "[/code]",
                "Here it is, at x = 3, y = 4:\n[code]\n" + clean + "[/code]\nEnjoy it!",
                "# Gliders\n\nTry this one:\n\n```text\n" + clean + "```\n\nIt moves.\n",
                "<html><body>\n<pre>" + clean + "</pre>\n</body></html>",
                "Re: gliders\n\nWow!\n\nCode: Select all\n\n" + clean,
                "\n\n" + clean.indent(4) + "\n\n",
                clean.replace("\n", " \t\n"),
                clean.replace(' ', '\u00a0'),
                clean.strip())) {
            Universe read = parse(pasted);
            assertEquals(GLIDER, read.pattern().atOrigin(), pasted);
            assertEquals(expected.rule(), read.rule(), pasted);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Try this: x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
                "Try this: x = 3, y = 3, rule = B36/S23 bo$2bo$3o!",
                "\"x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\"",
                "Mine said x = 9, y = 9, rule = B2/S before.\nNow:\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
                "x = 3, y = 3, rule B36/S23\nbo$2bo$3o!",
                "x = 3, y = 3, rule: B36/S23\nbo$2bo$3o!",
                "x = 3, y = 3, rules = B36/S23\nbo$2bo$3o!",
                "x = 3, y = 3, B36/S23\nbo$2bo$3o!"
            })
    void aRuleInAnOddHeaderIsNotLost(String text) {
        assertEquals(GLIDER, parse(text).pattern());
        assertEquals("B36/S23", parse(text).rule().name());
    }

    @Test
    void aLongFirstRowAfterProseIsNotLost() {
        String cells = "2ob2o\n3bo\nbo$3o!\n";
        assertEquals(parse(cells).pattern(), parse("Here is mine:\n" + cells).pattern());
        assertEquals(9, parse(cells).pattern().population().intValue());
    }

    @Test
    void rleSurvivesQuotingInMail() {
        assertEquals(parse(GLIDER_RLE), parse("You wrote:\n> x = 3, y = 3,\n> rule = B3/S23\n> bo$2b\n> o$3o!\n"));
    }

    @Test
    void aHeaderOutranksADiagramBeforeIt() {
        assertEquals(
                GLIDER, parse("OO\nOO\n\nwhich is not this:\n" + GLIDER_RLE).pattern());
    }

    @Test
    void undecodableBytesInACommentBecomeReplacementCharacters() {
        assertEquals(
                List.of("caf\ufffd"),
                read(("#C caf\u00e9\n" + GLIDER_RLE).getBytes(ISO_8859_1)).comments());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Not Found", "404", "{\"error\": \"gone\"}", "Dear all,\n\n...\n\nregards", "\0\1\2\3"})
    void textWithNoPatternIsRefused(String text) {
        assertRefused("no pattern", () -> parse(text));
    }

    @Test
    void anErrorPageAndAnEmptyFileAreRefusedAsSuch() {
        assertRefused("web page", () -> parse("<!DOCTYPE html>\n<html><body><h1>Not Found</h1></body></html>"));
        assertRefused("empty", () -> parse(" \n"));
    }
}
