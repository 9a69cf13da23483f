package life.aeon.views.soups;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.rule.Rule;
import life.aeon.api.search.SearchResult;
import life.aeon.views.parts.ObjectTable;

/** What a search has found so far, as the table shows it. */
record Haul(Rule rule, SearchResult result, List<ObjectTable.Row> rows) {
    private static final java.util.regex.Pattern PERIODIC = java.util.regex.Pattern.compile("(x|ov_)([spq])([0-9]+).*");

    static Haul of(Rule rule, SearchResult result) {
        return new Haul(
                rule, result, result.rows().stream().map(row -> row(rule, row)).toList());
    }

    private static ObjectTable.Row row(Rule rule, SearchResult.Row row) {
        String code = row.apgcode();
        Matcher periodic = PERIODIC.matcher(code);
        String detail = code.startsWith("yl") || code.startsWith("zz") ? "grows" : "did not settle";
        BigInteger period = BigInteger.ZERO;
        if (periodic.matches()) {
            boolean still = periodic.group(2).equals("s");
            detail = still ? "still life" : periodic.group(2).equals("p") ? "oscillator" : "spaceship";
            period = still ? BigInteger.ONE : new BigInteger(periodic.group(3));
        }
        return new ObjectTable.Row(
                code,
                row.name().orElse(code),
                detail,
                period,
                BigInteger.valueOf(row.count()),
                progress -> new Universe(cells(code).orElse(Pattern.EMPTY), rule));
    }

    /** The object itself, where its code draws it. */
    static Optional<Pattern> cells(String code) {
        return code.startsWith("x") ? Optional.of(Apgcode.decode(code)) : Optional.empty();
    }

    List<String> samples(String code) {
        return result.rows().stream()
                .filter(row -> row.apgcode().equals(code))
                .findFirst()
                .map(SearchResult.Row::samples)
                .orElse(List.of());
    }

    Universe soup(String seed, String leaves) {
        return new Universe(result.symmetry().soup(seed), rule)
                .withComments(List.of(
                        "The " + result.symmetry().id() + " soup of the seed " + seed + ", which leaves: " + leaves));
    }
}
