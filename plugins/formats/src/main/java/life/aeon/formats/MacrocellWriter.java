package life.aeon.formats;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Optional;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.DeepStack;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.formats.text.HeadingLines;
import life.aeon.formats.text.TextSink;

/** Writes a macrocell file, whose root is the smallest that holds the pattern where it is. */
final class MacrocellWriter implements PatternWriter {
    @Override
    public Optional<String> objection(Universe universe) {
        return rootLevel(universe.pattern()) > Node.MAX_LEVEL
                ? Optional.of("it lies too far from the origin")
                : HeadingLines.objection(universe);
    }

    /** The format has no position but that of its root, which must therefore reach from the origin to every cell. */
    private static int rootLevel(Pattern pattern) {
        Box bounds = pattern.bounds().orElse(Box.of(0, 0, 1, 1)).translate(BigInteger.ZERO, BigInteger.ONE.negate());
        int across = Math.max(bounds.left().bitLength(), bounds.right().bitLength());
        int down = Math.max(bounds.top().bitLength(), bounds.bottom().bitLength());
        return Math.max(Leaf.LEVEL, Math.max(across, down) + 1);
    }

    @Override
    public void write(Universe universe, OutputStream out, Progress progress) throws IOException {
        TextSink sink = new TextSink(out);
        sink.line("[M2] (Aeon)");
        for (String line : HeadingLines.rule(universe)) {
            sink.line(line);
        }
        if (universe.generation().signum() != 0) {
            sink.line("#G " + universe.generation());
        }
        for (String comment : HeadingLines.comments(universe)) {
            sink.line(HeadingLines.comment("#C", comment));
        }
        int level = rootLevel(universe.pattern());
        Node root = universe.pattern().square(MacrocellFormat.rootLeft(level), MacrocellFormat.rootTop(level), level);
        MacrocellLines lines = new MacrocellLines(sink, usesBlocks(universe.rule()));
        try {
            DeepStack.call(level, () -> writeUnchecked(lines, root));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        sink.flush();
    }

    /** Golly reads 8 by 8 leaves only under the rules of its two-state engine, and no other leaves under those. */
    private static boolean usesBlocks(Rule rule) {
        return rule.states() == 2 && rule.name().matches("(B[0-8/]|MAP|W[0-9]).*");
    }

    private static int writeUnchecked(MacrocellLines lines, Node root) {
        try {
            return lines.write(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
