package life.aeon.views.parts;

import com.formdev.flatlaf.util.UIScale;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.awt.Component;
import java.awt.Graphics;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.swing.Icon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;
import org.jspecify.annotations.Nullable;

/** Pictures for a list, each made in the background when it is first painted. For the event thread. */
public final class Thumbnails<K> {
    private static final int KEPT = 256;

    /** A file that takes longer to read is too large to be worth reading for a picture. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Workspace workspace;
    private final Runnable repaint;
    private final Cache<K, Optional<Icon>> made =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(KEPT).build();
    private final Map<K, Function<Progress, Universe>> wanted = new LinkedHashMap<>();
    private @Nullable Task task;

    /** {@code repaint} must paint every row in view again, which is how those still missing are asked for. */
    public Thumbnails(Workspace workspace, Runnable repaint) {
        this.workspace = workspace;
        this.repaint = repaint;
    }

    /** An icon that is blank until its pattern has been read, and for ever if it cannot be. */
    public Icon of(K key, Function<Progress, Universe> source) {
        return new Icon() {
            @Override
            public void paintIcon(Component component, Graphics graphics, int x, int y) {
                Optional<Icon> picture = made.getIfPresent(key);
                if (picture == null) {
                    wanted.put(key, source);
                    makeNext();
                } else {
                    picture.ifPresent(icon -> icon.paintIcon(component, graphics, x, y));
                }
            }

            @Override
            public int getIconWidth() {
                return side();
            }

            @Override
            public int getIconHeight() {
                return side();
            }
        };
    }

    private static int side() {
        return UIScale.scale(Caption.THUMBNAIL_SIZE);
    }

    public void clear() {
        if (task != null) {
            task.cancel();
        }
        made.invalidateAll();
    }

    private void makeNext() {
        if (task != null && task.isRunning()) {
            return;
        }
        Map<K, Function<Progress, Universe>> batch = new LinkedHashMap<>(wanted);
        wanted.clear();
        int side = side();
        task = workspace.startQuietly(progress -> make(batch, side, progress), pictures -> {
            task = null;
            made.putAll(pictures);
            // Rows that have scrolled out of view are not asked for again.
            wanted.clear();
            repaint.run();
        });
    }

    private Map<K, Optional<Icon>> make(Map<K, Function<Progress, Universe>> batch, int side, Progress progress) {
        Map<K, Optional<Icon>> pictures = new LinkedHashMap<>();
        batch.forEach((key, source) -> pictures.put(key, picture(source, side, progress)));
        return pictures;
    }

    private Optional<Icon> picture(Function<Progress, Universe> source, int side, Progress progress) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        try {
            Universe universe = source.apply(() -> progress.isCancelled() || System.nanoTime() - deadline > 0);
            return Optional.of(workspace.thumbnail(universe, side, side));
        } catch (AeonException | CancellationException withoutPicture) {
            progress.checkCancelled();
            return Optional.empty();
        }
    }
}
