package life.aeon.statistics.panels;

import com.google.common.reflect.Reflection;
import java.awt.Component;
import java.awt.Container;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.engine.EngineStats;
import life.aeon.api.ui.Change;
import life.aeon.api.ui.Dialogs;
import life.aeon.api.ui.PanelProvider;
import life.aeon.api.ui.Selection;
import life.aeon.api.ui.Task;
import life.aeon.api.ui.Workspace;

/** One panel in a workbench with no window, whose background tasks run in turn whenever the test has acted. */
final class FakeWorkspace {
    final Aeon aeon = Aeon.load();
    final Map<String, String> settings = new HashMap<>();
    final List<BigInteger> destinations = new ArrayList<>();
    Universe universe;
    Object revision = new Object();
    Selection selection;
    EngineStats stats;
    Path fileToSave;
    boolean running;
    boolean showing = true;
    int tasksRun;

    private final List<Consumer<Set<Change>>> listeners = new ArrayList<>();
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private JComponent panel;

    FakeWorkspace(String rle) {
        universe = aeon.files().parse(rle, Progress.NONE);
    }

    @SuppressWarnings("unchecked")
    void open(PanelProvider provider) throws Exception {
        Dialogs dialogs = Reflection.newProxy(Dialogs.class, (proxy, method, arguments) -> Optional.of(fileToSave));
        Workspace workspace =
                Reflection.newProxy(Workspace.class, (proxy, method, arguments) -> switch (method.getName()) {
                    case "aeon" -> aeon;
                    case "universe" -> universe;
                    case "revision" -> revision;
                    case "selection" -> Optional.ofNullable(selection);
                    case "engineStats" -> Optional.ofNullable(stats);
                    case "isRunning", "isRunningFlatOut" -> running;
                    case "isShowing" -> showing;
                    case "dialogs" -> dialogs;
                    case "setting" -> Optional.ofNullable(settings.get((String) arguments[0]));
                    case "putSetting" -> settings.put((String) arguments[0], (String) arguments[1]);
                    case "goTo" -> destinations.add((BigInteger) arguments[0]);
                    case "onChange" -> listeners.add((Consumer<Set<Change>>) arguments[0]);
                    case "start", "startQuietly" ->
                        start((Function<Progress, Object>) arguments[arguments.length - 2], (Consumer<Object>)
                                arguments[arguments.length - 1]);
                    default -> throw new UnsupportedOperationException(method.getName());
                });
        act(() -> {
            panel = provider.create(workspace);
            panel.setSize(800, 400);
            parts(Container.class).forEach(Container::doLayout);
        });
    }

    private Task start(Function<Progress, Object> work, Consumer<Object> done) {
        Runnable job = () -> done.accept(work.apply(Progress.NONE));
        tasks.add(job);
        return new Task() {
            @Override
            public void cancel() {
                tasks.remove(job);
            }

            @Override
            public boolean isRunning() {
                return tasks.contains(job);
            }
        };
    }

    /** Acts on the event thread, and then lets events and tasks run until there are none. */
    void act(Runnable action) throws Exception {
        SwingUtilities.invokeAndWait(action);
        SwingUtilities.invokeAndWait(() -> {});
        if (!tasks.isEmpty()) {
            tasksRun++;
            act(() -> tasks.remove().run());
        }
    }

    void tell(Change... changes) throws Exception {
        act(() -> listeners.forEach(listener -> listener.accept(Set.of(changes))));
    }

    void advance(long generations) throws Exception {
        universe = aeon.advance(universe, BigInteger.valueOf(generations), Progress.NONE);
        tell(Change.GENERATION);
    }

    void press(String text) throws Exception {
        act(() -> parts(AbstractButton.class)
                .filter(button -> text.equals(button.getText()))
                .findFirst()
                .orElseThrow()
                .doClick(0));
    }

    /** Every label and paragraph, one to a line. */
    String text() {
        return Stream.concat(
                        parts(JLabel.class).map(JLabel::getText),
                        parts(JTextComponent.class).map(JTextComponent::getText))
                .collect(Collectors.joining("\n"));
    }

    <T> Stream<T> parts(Class<T> type) {
        return tree(panel).filter(type::isInstance).map(type::cast);
    }

    private static Stream<Component> tree(Component root) {
        Component[] children = root instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(FakeWorkspace::tree));
    }
}
