package life.aeon.app.workbench.shell;

import com.google.common.base.Enums;
import com.google.common.primitives.Ints;
import java.util.Optional;
import life.aeon.app.home.SettingsStore;

/** The workbench's own settings. A stored value that makes no sense is read as its default. */
public final class Preferences {
    private static final String PREFIX = "workbench.";

    /** A switch. */
    public record Flag(String key, boolean initial) {}

    /** A whole number within bounds. */
    public record Amount(String key, int initial, int least, int most) {}

    public static final Flag GRID = new Flag("grid", true);
    public static final Flag MINIMAP = new Flag("minimap", true);

    private final SettingsStore store;

    public Preferences(SettingsStore store) {
        this.store = store;
    }

    public Optional<String> text(String key) {
        return store.get(PREFIX + key);
    }

    public void put(String key, String value) {
        store.put(PREFIX + key, value);
    }

    public boolean get(Flag flag) {
        return text(flag.key).map(Boolean::parseBoolean).orElse(flag.initial);
    }

    public void put(Flag flag, boolean value) {
        put(flag.key, String.valueOf(value));
    }

    public int get(Amount amount) {
        return text(amount.key)
                .map(Ints::tryParse)
                .filter(value -> value >= amount.least && value <= amount.most)
                .orElse(amount.initial);
    }

    public void put(Amount amount, int value) {
        put(amount.key, String.valueOf(value));
    }

    public Theme theme() {
        return Enums.getIfPresent(Theme.class, text("theme").orElse("")).or(Theme.DARK);
    }

    public void put(Theme theme) {
        put("theme", theme.name());
    }
}
