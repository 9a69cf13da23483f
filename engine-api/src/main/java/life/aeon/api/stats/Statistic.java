package life.aeon.api.stats;

import java.util.List;
import life.aeon.api.Aeon;
import life.aeon.api.Extension;

/** Something to measure at each generation. It is offered by {@code aeon stats} and by the workbench's charts. */
public interface Statistic extends Extension {
    /** The names of its values, such as {@code births} and {@code deaths}. They share one chart. */
    List<String> columns();

    /** A meter for one series of samples. The caller closes it. */
    Meter open(Aeon aeon);
}
