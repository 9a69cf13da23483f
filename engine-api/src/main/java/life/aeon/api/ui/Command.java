package life.aeon.api.ui;

import java.util.List;
import life.aeon.api.Extension;

/** An action in a menu and in the command palette, under its display name. */
public interface Command extends Extension {
    /** The menu: File, Edit, View, Run, Analyse, Window, Help, or the name of a new one. */
    default String menu() {
        return "Analyse";
    }

    /**
     * Its keys, spelt as for {@link javax.swing.KeyStroke#getKeyStroke(String)}: {@code F6}, {@code shift R},
     * {@code control E}, {@code typed ?}. On a Mac, {@code control} means Command. A key that is taken is ignored.
     */
    default List<String> keys() {
        return List.of();
    }

    /** Asked whenever its menu opens or its key is pressed. */
    default boolean isEnabled(Workspace workspace) {
        return true;
    }

    /** Does it. Changes made through {@link Workspace#edit} can be undone. */
    void run(Workspace workspace);
}
