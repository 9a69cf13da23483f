package life.aeon.api.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat.Fit;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The one path by which every input becomes a universe, whatever its format.
 *
 * @param sources where to look for {@code .rule} text before the rule folders, nearest first
 */
record Loader(
        Aeon aeon, @Nullable String override, @Nullable Rule defaultRule, List<RuleSource> sources, Progress progress) {
    /** Each archive adds a source, so this also stops an archive that contains itself. */
    private static final int MAX_SOURCES = 6;

    Loader withSource(RuleSource nearest) {
        if (sources.size() == MAX_SOURCES) {
            throw new AeonException("its archives are nested too deeply");
        }
        List<RuleSource> all = new ArrayList<>(sources);
        all.addFirst(nearest);
        return new Loader(aeon, override, defaultRule, all, progress);
    }

    Rule rule(@Nullable String spelling) {
        String chosen = override != null ? override : spelling;
        if (chosen == null) {
            return defaultRule != null ? defaultRule : aeon.rule("B3/S23");
        }
        return defaultRule != null && defaultRule.name().equals(chosen) ? defaultRule : aeon.rule(chosen, sources);
    }

    /** The rule that a spelling names, whatever the override; absent if there is no such rule. */
    Optional<Rule> namedRule(String spelling) {
        try {
            return Optional.of(aeon.rule(spelling, sources));
        } catch (AeonException unknown) {
            return Optional.empty();
        }
    }

    Universe load(String name, InputStream in, long expectedBytes, @Nullable String memberName) {
        try (InputStream content = Decompression.of(
                new MeteredInput(CloseShieldInputStream.wrap(in), expectedBytes, progress), expectedBytes, progress)) {
            PatternInput input = new PatternInput(this, content, memberName);
            Universe universe = formatOf(input.sample()).read(input);
            // A damaged gzip shows only at its end, which a reader that has its pattern need not have reached.
            input.bytes().transferTo(OutputStream.nullOutputStream());
            Pattern cells = override == null ? universe.pattern() : adopted(universe, input);
            universe.rule().checkStates(cells);
            return universe.withPattern(universe.rule().topology().clip(cells));
        } catch (IOException e) {
            // Decoders and the inflating thread wrap whatever stops them, cancellation included.
            progress.checkCancelled();
            throw new AeonException(name + ": " + FileFailures.describe(e), e);
        } catch (AeonException e) {
            throw new AeonException(name + ": " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            // What filled the heap was the half-built pattern, and it is garbage now.
            throw new AeonException(name + ": the pattern does not fit in memory", e);
        }
    }

    /** The cells as they are under the overriding rule, which may lack the marks or ages of the input's own. */
    private static Pattern adopted(Universe universe, PatternInput input) {
        Pattern cells = universe.pattern();
        return cells.root().planes() <= 1
                ? cells
                : input.ownRule().map(own -> universe.rule().adopt(cells, own)).orElse(cells);
    }

    private PatternFormat formatOf(Sample sample) {
        PatternFormat plausible = null;
        for (PatternFormat format : aeon.extensions(PatternFormat.class)) {
            Fit fit = format.fit(sample);
            if (fit == Fit.CERTAIN) {
                return format;
            }
            if (fit == Fit.PLAUSIBLE && plausible == null) {
                plausible = format;
            }
        }
        if (plausible == null) {
            throw new AeonException(whyUnknown(sample.text().strip()));
        }
        return plausible;
    }

    private static String whyUnknown(String text) {
        if (text.isEmpty()) {
            return "it is empty";
        }
        return text.startsWith("<")
                ? "it is a web page or other markup with no pattern in it; perhaps a download failed"
                : "it holds no pattern in any format that Aeon knows";
    }
}
