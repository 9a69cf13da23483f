package life.aeon.app.host;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.format.Placement;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.Topology;

/** An INPUT of the command line, not yet read: {@code -}, or else a file, an apgcode or a name from a library. */
public final class Input {
    private static final String STANDARD_INPUT = "-";

    private final String argument;
    private final Aeon aeon;
    private final Optional<String> rule;

    Input(String argument, Aeon aeon, Optional<String> rule) {
        this.argument = argument;
        this.aeon = aeon;
        this.rule = rule;
    }

    /** For a title. */
    public String name() {
        return argument.equals(STANDARD_INPUT)
                ? "standard input"
                : file().map(Path::getFileName).map(Path::toString).orElse(argument);
    }

    /** The existing file that it names, if it names one. */
    public Optional<Path> file() {
        try {
            Path file = Path.of(argument);
            boolean found = !argument.equals(STANDARD_INPUT) && Files.exists(file) && !Files.isDirectory(file);
            return found ? Optional.of(file) : Optional.empty();
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    /** Reads it, which may take long. */
    public Universe load(Progress progress) {
        PatternFiles files = aeon.files().withRule(rule.orElse(null));
        if (argument.equals(STANDARD_INPUT)) {
            return files.read(name(), System.in, progress);
        }
        Optional<Path> file = file();
        if (file.isPresent()) {
            return files.read(file.get(), progress);
        }
        if (isInsideAFile()) {
            return files.read(Path.of(argument), progress);
        }
        if (Apgcode.matches(argument)) {
            return files.parse(argument, progress);
        }
        Universe named =
                aeon.library().byName(argument).orElseThrow(this::notFound).open(aeon);
        return rule.map(aeon::rule).map(other -> under(other, named)).orElse(named);
    }

    /** As a file of the same cells would load under that rule. */
    private static Universe under(Rule other, Universe named) {
        Pattern cells = other.adopt(named.pattern(), named.rule());
        other.checkStates(cells);
        Topology grid = other.topology();
        boolean needsPlace = grid.isBounded() && !named.rule().topology().isBounded();
        return named.withRule(other)
                .withPattern(grid.clip(needsPlace ? Placement.onGrid(cells.atOrigin(), grid) : cells));
    }

    /** As in {@code archive.zip/member.rle}. */
    private boolean isInsideAFile() {
        for (File outer = new File(argument).getParentFile(); outer != null; outer = outer.getParentFile()) {
            if (outer.isFile()) {
                return true;
            }
        }
        return false;
    }

    private AeonException notFound() {
        return new AeonException(
                new File(argument).isDirectory()
                        ? argument + " is a folder, not a pattern"
                        : argument + ": no such file, and not an apgcode or the name of a known pattern");
    }
}
