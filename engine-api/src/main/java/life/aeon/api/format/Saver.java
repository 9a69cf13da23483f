package life.aeon.api.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import org.apache.commons.io.output.ProxyOutputStream;

/** Chooses a writer, and turns its objections into refusals that name the formats which would do. */
record Saver(Aeon aeon) {
    private static final String GZIP_ENDING = ".gz";
    private static final int BUFFER_BYTES = 1 << 16;

    static boolean namesGzip(Path file) {
        return lowerCase(file).endsWith(GZIP_ENDING);
    }

    private static String lowerCase(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    PatternFormat formatFor(Path file) {
        String name = namesGzip(file) ? lowerCase(file).replaceFirst("\\.gz$", "") : lowerCase(file);
        PatternFormat readOnly = null;
        for (PatternFormat format : aeon.extensions(PatternFormat.class)) {
            if (format.fileExtensions().contains(name.substring(name.lastIndexOf('.') + 1))) {
                if (format.writer().isPresent()) {
                    return format;
                }
                readOnly = format;
            }
        }
        if (readOnly != null) {
            throw onlyRead(readOnly);
        }
        return aeon.extension(PatternFormat.class, "format", "rle");
    }

    private AeonException onlyRead(PatternFormat format) {
        return new AeonException(
                "Aeon reads " + format.displayName() + " files but does not write them" + alternatives(other -> true));
    }

    /** Refuses at once what the format cannot hold; the content refuses later if it grows past {@code maxBytes}. */
    AtomicFiles.Content content(Universe universe, String formatId, long maxBytes, Progress progress) {
        PatternFormat format = aeon.extension(PatternFormat.class, "format", formatId);
        PatternWriter writer = format.writer().orElseThrow(() -> onlyRead(format));
        Optional<String> objection = writer.objection(universe);
        if (objection.isPresent()) {
            throw refusal(universe, format, objection.get());
        }
        return out -> writer.write(
                universe,
                new ProxyOutputStream(out) {
                    private long count;

                    @Override
                    protected void beforeWrite(int bytes) {
                        progress.checkCancelled();
                        count += bytes;
                        if (count > maxBytes) {
                            throw refusal(
                                    universe,
                                    format,
                                    "it would take more than "
                                            + (maxBytes == PatternFiles.MAX_BYTES
                                                    ? PatternFiles.MAX_BYTES_IN_WORDS
                                                    : (maxBytes >> 20) + " MiB"));
                        }
                    }
                },
                progress);
    }

    private AeonException refusal(Universe universe, PatternFormat format, String objection) {
        return new AeonException(format.displayName() + " cannot hold this pattern: " + objection
                + alternatives(other -> !other.id().equals(format.id())
                        && other.writer().orElseThrow().objection(universe).isEmpty()));
    }

    private String alternatives(Predicate<PatternFormat> suitable) {
        List<String> names = aeon.extensions(PatternFormat.class).stream()
                .filter(format ->
                        format.writer().isPresent() && !format.fileExtensions().isEmpty())
                .filter(suitable)
                .map(format ->
                        format.displayName() + " (." + format.fileExtensions().get(0) + ")")
                .sorted()
                .toList();
        return names.isEmpty() ? "" : "; save it as " + String.join(" or ", names);
    }

    static AtomicFiles.Content compressed(AtomicFiles.Content content) {
        return out -> {
            try (OutputStream gzip = new QuickGzip(out)) {
                content.writeTo(gzip);
            }
        };
    }

    /** Pattern text has so few symbols that the default level's long searches take most of a save and gain little. */
    private static final class QuickGzip extends GZIPOutputStream {
        private static final int LEVEL = 3;

        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(LEVEL);
        }
    }
}
