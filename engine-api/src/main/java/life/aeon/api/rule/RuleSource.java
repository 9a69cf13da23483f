package life.aeon.api.rule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.aeon.api.AeonException;
import life.aeon.api.format.FileFailures;
import life.aeon.api.format.TextDecoding;

/** A place that may hold the text of {@code .rule} files. */
@FunctionalInterface
public interface RuleSource {
    /** The size of the largest rule file. */
    int MAX_BYTES = 64 << 20;

    /** The text of the file {@code name.rule}. Aeon asks only for names without a slash, backslash or colon. */
    Optional<String> text(String name);

    /** The files directly inside a folder, which need not exist. */
    static RuleSource folder(Path folder) {
        return name -> {
            try {
                Path file = folder.resolve(name + ".rule");
                if (!Files.isRegularFile(file)) {
                    return Optional.empty();
                }
                if (Files.size(file) > MAX_BYTES) {
                    throw new AeonException(file + " is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
                }
                return Optional.of(TextDecoding.decode(Files.readAllBytes(file)));
            } catch (InvalidPathException noSuchFile) {
                return Optional.empty();
            } catch (IOException e) {
                throw new AeonException(
                        "cannot read " + name + ".rule in " + folder + ": " + FileFailures.describe(e), e);
            }
        };
    }

    /** The blocks of a text that each begin with a line {@code @RULE name}. Names match in any case. */
    static RuleSource embedded(String text) {
        return name -> {
            Matcher heading =
                    Pattern.compile("^\\h*@RULE\\h+(.*)", Pattern.MULTILINE).matcher(text);
            while (heading.find()) {
                if (heading.group(1).strip().equalsIgnoreCase(name)) {
                    int start = heading.start();
                    return Optional.of(text.substring(start, heading.find() ? heading.start() : text.length()));
                }
            }
            return Optional.empty();
        };
    }
}
