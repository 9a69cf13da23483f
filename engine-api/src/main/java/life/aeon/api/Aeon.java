package life.aeon.api;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.aeon.api.engine.Engine;
import life.aeon.api.engine.EngineOptions;
import life.aeon.api.engine.EngineProvider;
import life.aeon.api.engine.Stepper;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.library.Library;
import life.aeon.api.library.PatternLibrary;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.AnalystProvider;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.rule.RuleFinder;
import life.aeon.api.rule.RuleSource;
import life.aeon.api.search.SoupSearch;

/**
 * The context through which plugins, the command line and the workbench reach rules, files and engines. Immutable and
 * safe to share between threads. A plugin is handed one; a program that uses Aeon as a library calls {@link #load}.
 */
public final class Aeon {
    private final Extensions extensions;
    private final EngineOptions engineOptions;
    private final List<Path> ruleFolders;

    private Aeon(Extensions extensions, EngineOptions engineOptions, List<Path> ruleFolders) {
        this.extensions = extensions;
        this.engineOptions = engineOptions;
        this.ruleFolders = List.copyOf(ruleFolders);
    }

    /** A context with default options over the extensions on the class path. */
    public static Aeon load() {
        return of(Extensions.onClassPath());
    }

    /** A context with default options over the given extensions. */
    public static Aeon of(Extensions extensions) {
        return new Aeon(extensions, EngineOptions.defaults(), List.of());
    }

    public Aeon withEngineOptions(EngineOptions options) {
        return new Aeon(extensions, options, ruleFolders);
    }

    /** A context that looks for {@code .rule} files in these folders, in order. */
    public Aeon withRuleFolders(List<Path> folders) {
        return new Aeon(extensions, engineOptions, folders);
    }

    public EngineOptions engineOptions() {
        return engineOptions;
    }

    public List<Path> ruleFolders() {
        return ruleFolders;
    }

    /** Every working extension of one kind. */
    public <T extends Extension> List<T> extensions(Class<T> kind) {
        return extensions.all(kind);
    }

    /**
     * The extension with this id.
     *
     * @param noun what the user calls this kind, for the error that lists the valid ids
     */
    public <T extends Extension> T extension(Class<T> kind, String noun, String id) {
        List<T> candidates = extensions(kind);
        for (T candidate : candidates) {
            if (candidate.id().equals(id)) {
                return candidate;
            }
        }
        throw new AeonException("there is no " + noun + " \"" + id + "\"; choose from " + ids(candidates));
    }

    /** The rule that a name in any family's notation, or of a file in the rule folders, stands for. */
    public Rule rule(String name) {
        return rule(name, List.of());
    }

    /** As {@link #rule(String)}, but looks first in the sources that came with a pattern, in order. */
    public Rule rule(String name, List<RuleSource> attached) {
        return new RuleFinder(extensions(RuleFamily.class), ruleFolders).find(name, attached);
    }

    /** Reads and writes patterns in every installed format. */
    public PatternFiles files() {
        return new PatternFiles(this);
    }

    /** Opens the engine that the options name. The caller closes it. */
    public Engine open(Universe start) {
        Rule rule = start.rule();
        EngineProvider provider = extension(EngineProvider.class, "engine", engineOptions.engineId());
        if (!provider.supports(rule)) {
            List<EngineProvider> able = extensions(EngineProvider.class).stream()
                    .filter(other -> other.supports(rule))
                    .toList();
            throw new AeonException(
                    "the engine \"" + provider.id() + "\" cannot run " + rule.name() + "; choose from " + ids(able));
        }
        rule.checkStates(start.pattern());
        return provider.open(start, engineOptions);
    }

    /** Opens an empty stepper for small patterns, under any rule that some engine runs. The caller closes it. */
    public Stepper stepper(Rule rule) {
        EngineOptions alone = engineOptions.withEngineId(EngineOptions.AUTO).withThreads(1);
        for (EngineProvider provider : extensions(EngineProvider.class)) {
            Optional<Stepper> special = provider.supports(rule) ? provider.stepper(rule, alone) : Optional.empty();
            if (special.isPresent()) {
                return special.get();
            }
        }
        return Stepper.over(withEngineOptions(alone).open(new Universe(Pattern.EMPTY, rule)));
    }

    /** One jump on an engine of its own. For several jumps, keep an engine from {@link #open}: it remembers. */
    public Universe advance(Universe start, BigInteger generations, Progress progress) {
        try (Engine engine = open(start)) {
            engine.advance(generations, progress);
            return start.withPattern(engine.snapshot()).withGeneration(engine.generation());
        }
    }

    /** A new analyst, to identify, count, find and settle. Keep it for a series of questions: it remembers. */
    public Analyst analyst() {
        return extension(AnalystProvider.class, "analyst", "census").open(this);
    }

    /** Named patterns, by name or apgcode. Keep it for a series of look-ups: it holds an index. */
    public Library library() {
        return new Library(extensions(PatternLibrary.class));
    }

    /** A context in which these libraries, such as a user's folders, come before all others, so their names win. */
    public Aeon withLibraries(List<? extends PatternLibrary> first) {
        return withLibraries(first, List.of());
    }

    /** As {@link #withLibraries(List)}, and with more that come last, so that they name only what has no name. */
    public Aeon withLibraries(List<? extends PatternLibrary> first, List<? extends PatternLibrary> last) {
        Extensions both = new Extensions() {
            @Override
            public <T extends Extension> List<T> all(Class<T> kind) {
                List<T> others = extensions.all(kind);
                return kind == PatternLibrary.class
                        ? Stream.of(first, others, last)
                                .flatMap(List::stream)
                                .map(kind::cast)
                                .toList()
                        : others;
            }
        };
        return new Aeon(both, engineOptions, ruleFolders);
    }

    /** The soup search, which holds no state. */
    public SoupSearch soupSearch() {
        return extension(SoupSearch.class, "soup search", "soups");
    }

    private static String ids(List<? extends Extension> candidates) {
        return candidates.stream().map(Extension::id).sorted().collect(Collectors.joining(", "));
    }
}
