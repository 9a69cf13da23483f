package life.aeon.app.workbench.action;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import life.aeon.app.workbench.shell.Texts;

/** The menus, each filled afresh as it opens. */
@SuppressWarnings("serial")
public final class MenuBar extends JMenuBar {
    private final Acts acts;

    public MenuBar(Acts acts) {
        this.acts = acts;
    }

    /** Takes up any change in the set of menus. */
    public void rebuild() {
        removeAll();
        for (String name : acts.menus()) {
            JMenu menu = new JMenu(Texts.plain(name)) {
                @Override
                public void setPopupMenuVisible(boolean visible) {
                    if (visible && !isPopupMenuVisible()) {
                        fill(this, name);
                    }
                    super.setPopupMenuVisible(visible);
                }
            };
            if (!name.isEmpty()) {
                menu.setMnemonic(name.charAt(0));
            }
            add(menu);
        }
        revalidate();
        repaint();
    }

    private void fill(JMenu menu, String name) {
        menu.removeAll();
        Map<String, JMenu> submenus = new HashMap<>();
        for (Acts.Group group : acts.groups(name)) {
            List<Act> members = group.acts().get();
            if (!members.isEmpty()) {
                JMenu parent = group.submenu().isEmpty()
                        ? menu
                        : submenus.computeIfAbsent(group.submenu(), title -> addSubmenu(menu, title));
                if (parent.getItemCount() > 0) {
                    parent.addSeparator();
                }
                members.forEach(act -> parent.add(item(act)));
            }
        }
    }

    /** Submenus stand together, with no lines between them. */
    private static JMenu addSubmenu(JMenu menu, String title) {
        if (menu.getItemCount() > 0 && !(menu.getItem(menu.getItemCount() - 1) instanceof JMenu)) {
            menu.addSeparator();
        }
        return (JMenu) menu.add(new JMenu(title));
    }

    private JMenuItem item(Act act) {
        JMenuItem item = act.isSwitch() ? new JCheckBoxMenuItem() : new JMenuItem();
        item.setText(Texts.plain(act.title()));
        item.setSelected(act.isChecked());
        item.setEnabled(act.isEnabled());
        act.icon().ifPresent(item::setIcon);
        act.keyStrokes().stream()
                .filter(key -> acts.forKey(key).orElse(act).equals(act))
                .findFirst()
                .ifPresent(item::setAccelerator);
        // An item only shows its key. Were it to answer it too, typing in a field, or Enter in a menu, would run it.
        SwingUtilities.replaceUIInputMap(item, WHEN_IN_FOCUSED_WINDOW, null);
        item.addActionListener(event -> acts.perform(act));
        return item;
    }
}
