package life.aeon.views.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Apgcode;
import life.aeon.api.recognition.Census;
import life.aeon.api.rule.Rule;
import life.aeon.api.text.Magnitudes;
import life.aeon.views.parts.ObjectTable;
import life.aeon.views.parts.Visitor;
import life.aeon.views.parts.Words;

/** A census as the table shows it. Unresolved cells come first, since they say that the counts are not final. */
record Tally(Rule rule, String summary, List<ObjectTable.Row> rows) {
    private static final String UNRESOLVED = "unresolved";
    private static final Pattern QUESTION_MARK = Apgcode.decode("xs10_21h96zw2");

    static Tally of(Universe universe, Census census) {
        Rule rule = universe.rule().plain();
        List<ObjectTable.Row> rows = new ArrayList<>();
        if (census.unresolved().signum() > 0) {
            rows.add(new ObjectTable.Row(
                    UNRESOLVED,
                    "Unresolved",
                    "cells",
                    BigInteger.ZERO,
                    census.unresolved(),
                    progress -> new Universe(QUESTION_MARK, rule)));
        }
        BigInteger objects = BigInteger.ZERO;
        for (Census.Row row : census.rows()) {
            objects = objects.add(row.count());
            Pattern sample = row.sample();
            rows.add(new ObjectTable.Row(
                    row.apgcode(),
                    row.name().orElse(row.apgcode()),
                    row.motion().moves() ? row.motion().velocity() : row.kind().words(),
                    row.motion().period(),
                    row.count(),
                    progress -> new Universe(sample, rule)));
        }
        String summary =
                Words.count(objects, "object", "objects") + " at generation " + Magnitudes.brief(universe.generation());
        return new Tally(rule, summary, rows);
    }

    /** Where the objects of the row with this key are. */
    static Visitor.Places places(Census census, String key) {
        if (key.equals(UNRESOLVED)) {
            return new Visitor.Places(Optional.empty(), census::unresolvedParts);
        }
        return new Visitor.Places(
                census.rows().stream()
                        .filter(row -> row.apgcode().equals(key))
                        .map(Census.Row::count)
                        .findFirst(),
                progress -> census.instances(key, progress));
    }
}
