package life.aeon.app.workbench.action;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.KeyStroke;

/** Every action of the workbench, in the order of its menus. Where keys clash, the built-in action wins. */
public final class Acts {
    /**
     * Actions that stand together.
     *
     * @param submenu the name of the submenu that holds them, or empty
     */
    public record Group(String menu, String submenu, Supplier<List<Act>> acts) {}

    private static final List<String> FIRST_MENUS = List.of("File", "Edit", "View", "Run", "Analyse");
    private static final List<String> LAST_MENUS = List.of("Window", "Help");

    private final List<Group> builtIn = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();
    private final Runnable afterEach;
    private List<Group> contributed = List.of();

    /** The argument is run after each action, since any may change what the window should show. */
    public Acts(Runnable afterEach) {
        this.afterEach = afterEach;
    }

    public void add(String menu, Act... acts) {
        addSubmenu(menu, "", acts);
    }

    public void addSubmenu(String menu, String submenu, Act... acts) {
        List<Act> fixed = List.of(acts);
        addChanging(menu, submenu, () -> fixed);
    }

    /** The supplier is asked at each key press, so it must be cheap. */
    public void addChanging(String menu, String submenu, Supplier<List<Act>> acts) {
        builtIn.add(new Group(menu, submenu, acts));
    }

    /** Replaces the actions that come from extensions. */
    public void contribute(List<Group> groups) {
        contributed = List.copyOf(groups);
    }

    /** Marks the place in a menu for the actions that come from extensions; without a mark, they go last. */
    public void addContributedHere(String menu) {
        places.put(menu, builtIn.size());
    }

    /** The groups of one menu, in order. */
    public List<Group> groups(String menu) {
        List<Group> all = new ArrayList<>(builtIn);
        all.addAll(places.getOrDefault(menu, builtIn.size()), contributed);
        all.removeIf(group -> !group.menu.equals(menu));
        return all;
    }

    private Stream<Group> groups() {
        return Stream.concat(builtIn.stream(), contributed.stream());
    }

    /** The names of the menus that have something in them. */
    public List<String> menus() {
        List<String> used = groups().map(Group::menu).toList();
        Stream<String> others = used.stream().filter(menu -> !LAST_MENUS.contains(menu));
        return Stream.of(FIRST_MENUS.stream(), others, LAST_MENUS.stream())
                .flatMap(menus -> menus)
                .distinct()
                .filter(used::contains)
                .toList();
    }

    private Stream<Act> all() {
        return groups().flatMap(group -> group.acts.get().stream());
    }

    public Act named(String name) {
        return all().filter(act -> act.name().equals(name)).findFirst().orElseThrow();
    }

    public Optional<Act> forKey(KeyStroke key) {
        return all().filter(act -> act.keyStrokes().contains(key)).findFirst();
    }

    public void perform(Act act) {
        act.run();
        afterEach.run();
    }
}
