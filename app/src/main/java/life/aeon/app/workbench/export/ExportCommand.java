package life.aeon.app.workbench.export;

import com.google.auto.service.AutoService;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.Viewport;
import life.aeon.api.ui.Workspace;

/** The workbench's export of a picture or an animation, in the window's colours. */
public abstract sealed class ExportCommand implements Command {
    private final boolean animated;

    private ExportCommand(boolean animated) {
        this.animated = animated;
    }

    /** A PNG of the current generation. */
    @AutoService(Command.class)
    public static final class Png extends ExportCommand {
        public Png() {
            super(false);
        }
    }

    /** A GIF from the current generation on. */
    @AutoService(Command.class)
    public static final class Gif extends ExportCommand {
        public Gif() {
            super(true);
        }
    }

    private String ending() {
        return animated ? "gif" : "png";
    }

    private String title() {
        return animated ? "Export Animation" : "Export Image";
    }

    @Override
    public String id() {
        return "export-" + ending();
    }

    @Override
    public String displayName() {
        return title() + (animated ? " (GIF)…" : " (PNG)…");
    }

    @Override
    public String menu() {
        return "File";
    }

    @Override
    public List<String> keys() {
        return List.of(animated ? "control shift E" : "control E");
    }

    @Override
    public void run(Workspace workspace) {
        Universe universe = workspace.universe();
        ExportForm form = new ExportForm(workspace, animated);
        while (workspace.dialogs().ask(title(), form.view(), "Export…")) {
            try {
                BiFunction<Path, Progress, Viewport> job =
                        form.job(universe, (frame, view) -> paint(workspace, frame, view));
                String name = workspace
                        .documentName()
                        .replaceFirst("(\\.[A-Za-z]{2,5})?(\\.gz)?$", "")
                        .replace('/', '-');
                workspace
                        .dialogs()
                        .chooseFileToSave(title(), name + "." + ending())
                        .ifPresent(file -> save(workspace, job, file));
                return;
            } catch (AeonException refusal) {
                form.showFault(refusal.getMessage());
            }
        }
    }

    private static void save(Workspace workspace, BiFunction<Path, Progress, Viewport> job, Path file) {
        workspace.start(
                "Exporting " + file.getFileName(),
                progress -> {
                    AtomicFiles.checkWritable(file);
                    return job.apply(file, progress);
                },
                view -> workspace
                        .dialogs()
                        .showMessage("Saved " + file.getFileName() + ", " + view.width() + " × " + view.height()
                                + " pixels."));
    }

    private static BufferedImage paint(Workspace workspace, Universe universe, Viewport view) {
        BufferedImage image = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        workspace.paintCells(graphics, universe, view);
        graphics.dispose();
        return image;
    }
}
