package life.aeon.formats;

import static java.awt.image.BufferedImage.TYPE_BYTE_BINARY;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static life.aeon.formats.Fixtures.GLIDER;
import static life.aeon.formats.Fixtures.GLIDER_RLE;
import static life.aeon.formats.Fixtures.cells;
import static life.aeon.formats.Fixtures.gliderImage;

import java.io.IOException;
import java.util.List;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.pattern.Pattern;
import life.aeon.testkit.FormatConformance;
import life.aeon.testkit.FormatConformance.Example;
import org.junit.jupiter.api.Nested;

class BuiltInConformanceTest {
    private static Example text(String text, Pattern cells) {
        return new Example(text.getBytes(UTF_8), cells);
    }

    abstract static class BuiltIn extends FormatConformance {
        private final PatternFormat format;
        private final List<Example> examples;

        BuiltIn(PatternFormat format, Example... examples) {
            this.format = format;
            this.examples = List.of(examples);
        }

        @Override
        protected PatternFormat format() {
            return format;
        }

        @Override
        protected List<Example> examples() {
            return examples;
        }

        @Override
        protected boolean keepsEverything() {
            return true;
        }
    }

    @Nested
    class Rle extends BuiltIn {
        Rle() {
            super(
                    new RleFormat(),
                    text("#CXRLE Pos=-4,5 Gen=7\n#N Glider\nx = 3, y = 3, rule = B3/S23:T20,20\nbo$2bo$3o!", GLIDER),
                    text("Look:\n[code]x = 3, y = 3 bo$2bo$3o![/code]\nthanks", GLIDER),
                    text("x = 3, y = 2, rule = Fade\nA.B$2B!\n" + Fixtures.FADE_RULE, cells("1.2", "22")));
        }
    }

    @Nested
    class Macrocell extends BuiltIn {
        Macrocell() {
            super(
                    new MacrocellFormat(),
                    text("[M2]\n#R B3/S23\n#G 5\n.*$..*$***$\n4 0 1 0 0\n5 2 0 0 0\n6 0 0 0 3\n", GLIDER),
                    text("[M2]\n#R /2/3\n1 1 0 2 2\n2 1 1 0 0\n", cells("1.1.", "2222")));
        }
    }

    @Nested
    class Plaintext extends BuiltIn {
        Plaintext() {
            super(
                    new PlaintextFormat(),
                    text("!Name: Glider\n!#R B36/S23\n.O\n..O\nOOO\n", GLIDER),
                    text("! dblife\n3k12h@!\n11.O\n12.O\n10.3O\n", GLIDER));
        }
    }

    @Nested
    class Picture extends BuiltIn {
        Picture() {
            super(new PictureFormat(), text(".*.\n..*\n***\n", GLIDER), text("A glider:\n\n.O\n..O\nOOO\n", GLIDER));
        }
    }

    @Nested
    class Life extends BuiltIn {
        Life() {
            super(
                    new LifeFormat(),
                    text("#Life 1.05\n#R 23/3\n#P 0 1\n***\n#P 1 -1\n*\n.*\n", GLIDER),
                    text("#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n", GLIDER));
        }
    }

    @Nested
    class Mcell extends BuiltIn {
        Mcell() {
            super(
                    new McellFormat(),
                    text("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 20x20\n#WRAP 1\n#L .A$..A$\n#L 3A\n", GLIDER));
        }
    }

    @Nested
    class Apgcode extends BuiltIn {
        Apgcode() {
            super(
                    new ApgcodeFormat(),
                    text("xq4_153\n", cells("111", "..1", ".1.")),
                    text("https://catagolue.hatsya.com/object/xs4_33/b36s23", cells("11", "11")));
        }
    }

    @Nested
    class Zip extends BuiltIn {
        Zip() throws IOException {
            super(new ZipFormat(), new Example(Fixtures.zip("glider.rle", GLIDER_RLE, "run.lua", ""), GLIDER));
        }
    }

    @Nested
    class Image extends BuiltIn {
        Image() throws IOException {
            super(
                    new ImageFormat(),
                    new Example(gliderImage("png", TYPE_INT_ARGB, 0, 0xFF2040FF), GLIDER),
                    new Example(gliderImage("gif", TYPE_BYTE_BINARY, -1, 0xFF000000), GLIDER),
                    new Example(gliderImage("bmp", TYPE_INT_RGB, -1, 0xFFFFFF00), GLIDER));
        }
    }
}
