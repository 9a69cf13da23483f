package life.aeon.api.rule;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import life.aeon.api.AeonException;

/** Turns names into rules, in the order that {@link RuleFamily} gives. Reach it through {@code Aeon.rule}. */
public final class RuleFinder {
    /** Room for a range-500 neighbourhood with two digits a weight. */
    private static final int MAX_NAME_LENGTH = 1 << 22;

    private static final int MAX_QUOTED_LENGTH = 120;

    private final List<RuleFamily> families;
    private final List<Path> folders;

    public RuleFinder(List<RuleFamily> families, List<Path> folders) {
        this.families = List.copyOf(families);
        this.folders = List.copyOf(folders);
    }

    /** The rule of this name, on the grid that its suffix gives. A missing name before a suffix means Life. */
    public Rule find(String spelling, List<RuleSource> attached) {
        try {
            if (spelling.length() > MAX_NAME_LENGTH) {
                throw new AeonException("the name is longer than the limit of " + MAX_NAME_LENGTH + " characters");
            }
            int colon = spelling.indexOf(':');
            if (colon < 0) {
                return unbounded(spelling.strip(), attached);
            }
            String name = spelling.substring(0, colon).strip();
            Topology topology = Topology.parse(spelling.substring(colon + 1).strip());
            return unbounded(name.isEmpty() ? "Life" : name, attached).on(topology);
        } catch (AeonException e) {
            String quoted = Ascii.truncate(spelling.strip(), MAX_QUOTED_LENGTH, "...");
            throw new AeonException("rule \"" + quoted + "\": " + e.getMessage(), e);
        }
    }

    private Rule unbounded(String name, List<RuleSource> attached) {
        if (name.isEmpty()) {
            throw new AeonException("a rule needs a name, such as B3/S23");
        }
        for (RuleSource source : attached) {
            Optional<Rule> rule = defined(name, source);
            if (rule.isPresent()) {
                return rule.get();
            }
        }
        // A file may bear a name that looks like a slip in some notation, so a complaint waits.
        AeonException complaint = null;
        for (RuleFamily family : families) {
            try {
                Optional<Rule> rule = family.parse(name);
                if (rule.isPresent()) {
                    return rule.get();
                }
            } catch (AeonException e) {
                complaint = complaint == null ? e : complaint;
            }
        }
        Optional<Rule> rule = filedOrNamed(name);
        if (rule.isPresent()) {
            return rule.get();
        }
        throw complaint != null ? complaint : missing(name);
    }

    private Optional<Rule> filedOrNamed(String name) {
        return folders.stream()
                .flatMap(folder -> defined(name, RuleSource.folder(folder)).stream())
                .findFirst()
                .or(() -> families.stream()
                        .flatMap(family -> family.named(name).stream())
                        .findFirst());
    }

    private Optional<Rule> defined(String name, RuleSource source) {
        Optional<String> text = isFileName(name) ? source.text(name) : Optional.empty();
        if (text.isEmpty()) {
            return Optional.empty();
        }
        for (RuleFamily family : families) {
            Optional<Rule> rule = family.define(name, text.get());
            if (rule.isPresent()) {
                return rule;
            }
        }
        // Files that only colour a built-in rule are common.
        return Optional.empty();
    }

    /** With no separator in it, {@code name.rule} can only be directly inside the folder that is searched. */
    private static boolean isFileName(String name) {
        return name.indexOf('/') < 0 && name.indexOf('\\') < 0 && name.length() < 250;
    }

    private AeonException missing(String name) {
        if (!isFileName(name)) {
            return new AeonException("this is no known notation; rules look like B3/S23, 345/2/4 or R2,C0,S5-8,B5-6");
        }
        String userFolder = folders.isEmpty() ? "" : ", in " + folders.getLast();
        return new AeonException("no such rule is known; put " + name + ".rule, with a @TABLE or @TREE section, beside"
                + " the pattern" + userFolder + " or in a folder given with --rules");
    }
}
