package life.aeon.app.workbench.action;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.KeyStroke;
import life.aeon.app.workbench.shell.Icons;
import org.jspecify.annotations.Nullable;

/** Something that the user can ask for. */
public final class Act {
    private final String name;
    private final Runnable work;
    private Supplier<String> title;
    private List<KeyStroke> keys = List.of();
    private Supplier<Optional<Icon>> icon = Optional::empty;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier checked;

    public Act(String name, Runnable work) {
        this.name = name;
        this.work = work;
        title = () -> name;
    }

    /** Gives it a title that changes with the state of the workbench. Its name stays. */
    public Act titled(Supplier<String> changingTitle) {
        title = changingTitle;
        return this;
    }

    /** Gives it keys, spelt as for {@link life.aeon.api.ui.Command#keys}. The first is the one shown. */
    public Act keys(String... spellings) {
        return keys(List.of(spellings));
    }

    public Act keys(List<String> spellings) {
        keys = spellings.stream()
                .map(spelling -> SystemInfo.isMacOS ? spelling.replaceAll("\\b(control|ctrl)\\b", "meta") : spelling)
                .map(KeyStroke::getKeyStroke)
                .filter(Objects::nonNull)
                .toList();
        return this;
    }

    public Act icon(String iconName) {
        return icon(Icons.named(iconName));
    }

    public Act icon(Icon fixed) {
        return icon(() -> fixed);
    }

    public Act icon(Supplier<Icon> changing) {
        icon = () -> Optional.of(changing.get());
        return this;
    }

    public Act when(BooleanSupplier condition) {
        enabled = condition;
        return this;
    }

    /** Makes it a switch, or one of several choices. */
    public Act checked(BooleanSupplier state) {
        checked = state;
        return this;
    }

    public String name() {
        return name;
    }

    public String title() {
        return title.get();
    }

    public List<KeyStroke> keyStrokes() {
        return keys;
    }

    public Optional<Icon> icon() {
        return icon.get();
    }

    public boolean isEnabled() {
        return enabled.getAsBoolean();
    }

    public boolean isSwitch() {
        return checked != null;
    }

    public boolean isChecked() {
        return checked != null && checked.getAsBoolean();
    }

    /** Does it, if it is enabled. */
    public void run() {
        if (isEnabled()) {
            work.run();
        }
    }

    /** Its first key in words, or nothing. */
    public String keyText() {
        return keys.isEmpty() ? "" : describe(keys.get(0));
    }

    public static String describe(KeyStroke key) {
        if (key.getKeyCode() == KeyEvent.VK_UNDEFINED) {
            return String.valueOf(key.getKeyChar());
        }
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
    }
}
