package life.aeon.app.workbench.shell;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.awt.Image;
import java.util.List;
import javax.swing.Icon;

/** The SVG files beside this class. FlatLaf maps their colours to the theme's. */
public final class Icons {
    private Icons() {}

    public static Icon named(String name) {
        return new FlatSVGIcon(Icons.class.getResource(name + ".svg"));
    }

    public static List<Image> forWindow() {
        return FlatSVGUtils.createWindowIconImages(Icons.class.getResource("aeon.svg"));
    }
}
