package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Color;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import life.aeon.app.render.Palette;

/** The look of the window. Its colours are in the properties files beside this class. */
public enum Theme {
    DARK("Dark", Palette.DARK),
    LIGHT("Light", Palette.LIGHT);

    private static final int TOOLTIP_MILLIS = 30_000;

    static {
        FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
        FlatInterFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
    }

    private final String title;
    private final Palette palette;

    Theme(String title, Palette palette) {
        this.title = title;
        this.palette = palette;
    }

    public String title() {
        return title;
    }

    public Palette palette() {
        return palette;
    }

    /** Gives this look to every window, open or yet to open. */
    public void apply() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        // Swing would otherwise look for the delegates of a plugin's components in the plugin's own loader.
        UIManager.put("ClassLoader", Theme.class.getClassLoader());
        ToolTipManager.sharedInstance().setDismissDelay(TOOLTIP_MILLIS);
        FlatLaf.updateUI();
    }

    public static Color accent() {
        return UIManager.getColor("Component.accentColor");
    }

    public static Color text() {
        return UIManager.getColor("Label.foreground");
    }

    public static Color faintText() {
        return UIManager.getColor("Label.disabledForeground");
    }

    public static Color surface() {
        return UIManager.getColor("Panel.background");
    }

    public static Color line() {
        return UIManager.getColor("Separator.foreground");
    }

    public static Color translucent(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (opacity * 0xFF));
    }
}
