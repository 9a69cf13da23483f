package life.aeon.app.plugin;

import java.util.Locale;
import life.aeon.api.Extension;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.library.PatternLibrary;
import life.aeon.api.recognition.AnalystProvider;
import life.aeon.api.recognition.Recognizer;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.search.SoupSearch;
import life.aeon.api.stats.ChartWriter;
import life.aeon.api.stats.Statistic;
import life.aeon.api.ui.CanvasTool;
import life.aeon.api.ui.Command;
import life.aeon.api.ui.OverlayProvider;
import life.aeon.api.ui.PanelProvider;

/** The extension points. */
public enum ExtensionKind {
    ENGINE(EngineProvider.class),
    RULE_FAMILY(RuleFamily.class),
    FORMAT(PatternFormat.class),
    RECOGNIZER(Recognizer.class),
    ANALYST(AnalystProvider.class),
    SOUP_SEARCH(SoupSearch.class),
    STATISTIC(Statistic.class),
    CHART_WRITER(ChartWriter.class),
    LIBRARY(PatternLibrary.class),
    PANEL(PanelProvider.class),
    OVERLAY(OverlayProvider.class),
    TOOL(CanvasTool.class),
    COMMAND(Command.class);

    private final Class<? extends Extension> service;

    ExtensionKind(Class<? extends Extension> service) {
        this.service = service;
    }

    public Class<? extends Extension> service() {
        return service;
    }

    /** The name that listings use: {@code rule-family}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
