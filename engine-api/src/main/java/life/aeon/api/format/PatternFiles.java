package life.aeon.api.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes patterns in every installed format; get one from {@link Aeon#files}. Immutable and safe to share
 * between threads. The cost follows the size of the file, so keep it off the event thread. Every failure is an {@link
 * AeonException} that names the file and the cause.
 */
public final class PatternFiles {
    /** The most that is read or written, before compression. */
    public static final long MAX_BYTES = 1L << 30;

    static final String MAX_BYTES_IN_WORDS = "1 GiB";

    /** The most that {@link #toText} gives. */
    private static final long MAX_TEXT_BYTES = 1L << 27;

    private final Aeon aeon;
    private final @Nullable String override;
    private final @Nullable Rule defaultRule;

    public PatternFiles(Aeon aeon) {
        this(aeon, null, null);
    }

    private PatternFiles(Aeon aeon, @Nullable String override, @Nullable Rule defaultRule) {
        this.aeon = aeon;
        this.override = override;
        this.defaultRule = defaultRule;
    }

    /** Reads under this rule whatever the input names, even a rule that is missing. Null means no override. */
    public PatternFiles withRule(@Nullable String spelling) {
        return new PatternFiles(aeon, spelling, defaultRule);
    }

    /** Reads an input that names no rule under this one, and not under Life: right for a paste into a document. */
    public PatternFiles withDefaultRule(Rule rule) {
        return new PatternFiles(aeon, override, rule);
    }

    /**
     * Reads a file, whose rule may be defined in a {@code .rule} file beside it. A path may go on into a zip, as in
     * {@code loops.zip/demo/arm.mc}.
     */
    public Universe read(Path file, Progress progress) {
        Path archive = Files.exists(file) ? null : enclosingZip(file);
        return archive == null
                ? read(file, null, progress)
                : read(archive, archive.relativize(file).toString().replace('\\', '/'), progress);
    }

    private static @Nullable Path enclosingZip(Path path) {
        Path parent = path.getParent();
        if (parent == null || Files.isDirectory(parent)) {
            return null;
        }
        boolean zip = parent.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
        return zip && Files.isRegularFile(parent) ? parent : enclosingZip(parent);
    }

    private Universe read(Path file, @Nullable String memberName, Progress progress) {
        RuleSource beside = RuleSource.folder(file.toAbsolutePath().resolveSibling(""));
        try (InputStream in = Files.newInputStream(file)) {
            return loader(progress).withSource(beside).load(file.toString(), in, Files.size(file), memberName);
        } catch (IOException e) {
            throw new AeonException(file + ": " + FileFailures.describe(e), e);
        }
    }

    /** Reads a stream to its end and leaves it open. The name is for messages. */
    public Universe read(String name, InputStream in, Progress progress) {
        return loader(progress).load(name, in, 0, null);
    }

    /** Reads pasted text: a pattern in any text format, an apgcode, or a forum post with a pattern in it. */
    public Universe parse(String text, Progress progress) {
        byte[] bytes = text.getBytes(UTF_8);
        return loader(progress).load("the text", new ByteArrayInputStream(bytes), bytes.length, null);
    }

    private Loader loader(Progress progress) {
        return new Loader(aeon, override, defaultRule, List.of(), progress);
    }

    /**
     * The format in which {@link #write(Universe, Path, Progress)} saves: the one that the name's ending belongs to,
     * ignoring a last {@code .gz}; RLE for an ending that no format has.
     *
     * @throws AeonException if the ending belongs to a format that is only read
     */
    public PatternFormat formatFor(Path file) {
        return new Saver(aeon).formatFor(file);
    }

    /** Saves {@linkplain AtomicFiles atomically}, in the format {@linkplain #formatFor for the file's name}. */
    public void write(Universe universe, Path file, Progress progress) {
        write(universe, file, formatFor(file).id(), progress);
    }

    /** Saves {@linkplain AtomicFiles atomically} in a given format, compressed if the name ends in {@code .gz}. */
    public void write(Universe universe, Path file, String formatId, Progress progress) {
        AtomicFiles.Content content = new Saver(aeon).content(universe, formatId, MAX_BYTES, progress);
        AtomicFiles.write(file, Saver.namesGzip(file) ? Saver.compressed(content) : content);
    }

    /** Writes to a stream, flushes it and leaves it open. */
    public void write(Universe universe, OutputStream out, String formatId, Progress progress) {
        write(universe, out, formatId, MAX_BYTES, progress);
    }

    /** The universe in a text format, such as {@code rle} for the clipboard. */
    public String toText(Universe universe, String formatId, Progress progress) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(universe, bytes, formatId, MAX_TEXT_BYTES, progress);
        return bytes.toString(UTF_8);
    }

    private void write(Universe universe, OutputStream out, String formatId, long maxBytes, Progress progress) {
        try {
            new Saver(aeon).content(universe, formatId, maxBytes, progress).writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new AeonException("cannot write the pattern: " + FileFailures.describe(e), e);
        }
    }
}
