package life.aeon.app.workbench.commands;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.text.Magnitudes;
import life.aeon.app.document.Document;
import life.aeon.app.document.Moment;
import life.aeon.app.edit.Bookmark;
import life.aeon.app.workbench.desk.Desk;
import life.aeon.app.workbench.desk.Tab;

/** Opens, saves and closes documents, asking before anything would be lost. */
public final class Filing {
    private static final String RECENT = "recent";
    private static final int MOST_RECENT = 12;

    /** Past this many cells, macrocell is suggested instead of RLE. */
    private static final long LARGE_POPULATION = 5_000_000;

    private final Desk desk;
    private final Set<Path> savedFiles = new HashSet<>();

    public Filing(Desk desk) {
        this.desk = desk;
    }

    public void open(Path file) {
        open(
                String.valueOf(file.getFileName()),
                Optional.of(file),
                progress -> desk.aeon().files().read(file, progress));
    }

    /** Reads in the background. A file that is open and unchanged is read afresh into its place. */
    public void open(String name, Optional<Path> source, Function<Progress, Universe> reader) {
        Optional<Path> file = source.map(path -> path.toAbsolutePath().normalize());
        desk.tasks().start("Opening " + name, reader.andThen(Filing::measured), universe -> {
            List<Tab> outdated = desk.tabs().stream()
                    .filter(tab -> file.isPresent() && tab.document().file().equals(file))
                    .filter(tab ->
                            !tab.document().isModified() && !tab.document().isBusy())
                    .toList();
            desk.open(name, file.orElse(null), universe);
            outdated.forEach(desk::close);
            file.ifPresent(this::remember);
        });
    }

    /** A pattern remembers its bounds, which the event thread then has for nothing. */
    private static Universe measured(Universe universe) {
        universe.pattern().bounds();
        return universe;
    }

    List<String> recent() {
        return Splitter.on('\0')
                .omitEmptyStrings()
                .splitToList(desk.preferences().text(RECENT).orElse(""));
    }

    private void remember(Path file) {
        desk.preferences()
                .put(
                        RECENT,
                        Stream.concat(Stream.of(file.toString()), recent().stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .collect(Collectors.joining("\0")));
    }

    /** Saves to the document's file, or asks for one if it has none that it may replace. */
    void save(Document document, Runnable then) {
        document.file()
                .filter(this::mayReplace)
                .ifPresentOrElse(file -> write(document, file, then), () -> saveAs(document, then));
    }

    /** A file whose ending is no format's, such as a saved post, may hold more than the pattern read from it. */
    private boolean mayReplace(Path file) {
        String ending =
                Ascii.toLowerCase(file.toString()).replaceFirst("\\.gz$", "").replaceFirst("(?s).*\\.", "");
        return savedFiles.contains(file)
                || desk.aeon().extensions(PatternFormat.class).stream()
                        .anyMatch(format -> format.fileExtensions().contains(ending)
                                && format.writer().isPresent());
    }

    void saveAs(Document document, Runnable then) {
        boolean large = document.universe().pattern().root().saturatedPopulation() > LARGE_POPULATION;
        String suggestion = document.file()
                .filter(this::mayReplace)
                .map(file -> document.name())
                .orElse(document.file().map(MoreFiles::getNameWithoutExtension).orElse(document.name())
                        + (large ? ".mc" : ".rle"));
        desk.prompts()
                .chooseFileToSave("Save as .rle, .mc, .cells or .lif (add .gz to compress)", suggestion)
                .ifPresent(file -> write(document, file, then));
    }

    private void write(Document document, Path file, Runnable then) {
        document.whenCurrent(() -> {
            Moment moment = document.moment();
            SwingUtilities.invokeLater(() -> whatToSave(moment)
                    .ifPresent(universe -> desk.tasks()
                            .start(
                                    "Saving " + file.getFileName(),
                                    progress -> {
                                        desk.aeon().files().write(universe, file, progress);
                                        return file;
                                    },
                                    written -> {
                                        document.markSaved(moment, written);
                                        savedFiles.add(written);
                                        remember(written);
                                        desk.prompts().showMessage("Saved " + written);
                                        then.run();
                                    })));
        });
    }

    /** A file holds one generation, from which bookmarks of earlier ones could never be reached. */
    private Optional<Universe> whatToSave(Moment moment) {
        Universe now = moment.universe();
        Universe start = moment.startFor(now.generation()).withComments(now.comments());
        boolean strands = Bookmark.in(now.comments()).stream()
                .map(Bookmark::generation)
                .anyMatch(time -> time.compareTo(now.generation()) < 0 && time.compareTo(start.generation()) >= 0);
        if (!strands) {
            return Optional.of(now);
        }
        int answer = desk.prompts()
                .choose(
                        "Save",
                        "Some bookmarks are earlier than this generation. They can be reached from the file only if it holds the start of the run.",
                        List.of(
                                "Save Generation " + Magnitudes.brief(start.generation()),
                                "Save Generation " + Magnitudes.brief(now.generation()),
                                "Cancel"));
        return answer == 0 ? Optional.of(start) : answer == 1 ? Optional.of(now) : Optional.empty();
    }

    public void close(Tab tab) {
        settle(List.of(tab), () -> desk.close(tab));
    }

    /** Has the user save or give up the changes in each tab, and goes on unless they cancel or a save fails. */
    public void settle(List<Tab> tabs, Runnable then) {
        if (tabs.isEmpty()) {
            then.run();
            return;
        }
        Tab tab = tabs.get(0);
        Document document = tab.document();
        Runnable next = () -> settle(tabs.subList(1, tabs.size()), then);
        if (!document.isModified() && !document.isBusy()) {
            next.run();
            return;
        }
        desk.bringToFront(tab);
        int answer = desk.prompts()
                .choose(
                        "Unsaved Changes",
                        "Save “" + document.name() + "” before closing it?",
                        List.of("Save", "Don’t Save", "Cancel"));
        if (answer == 0) {
            // The user may go on editing while a large pattern is written.
            save(document, () -> settle(document.isModified() ? tabs : tabs.subList(1, tabs.size()), then));
        } else if (answer == 1) {
            next.run();
        }
    }
}
