package life.aeon.recognizers.census;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import life.aeon.api.Progress;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Finding;

/** A census made of counts, and of a way back to the surveys that gave them. */
final class SurveyedCensus implements Census {
    private final List<Row> rows;
    private final BigInteger unresolved;
    private final BiFunction<String, Progress, Stream<Survey>> surveysHaving;
    private final Function<String, Optional<String>> names;

    SurveyedCensus(
            Map<String, BigInteger> counts,
            BiFunction<String, Progress, Stream<Survey>> surveysHaving,
            Function<String, Optional<String>> names,
            Progress progress) {
        this.surveysHaving = surveysHaving;
        this.names = names;
        unresolved = counts.getOrDefault(Survey.UNRESOLVED, BigInteger.ZERO);
        List<Row> unsorted = new ArrayList<>();
        counts.forEach((apgcode, count) -> {
            if (!apgcode.equals(Survey.UNRESOLVED)) {
                Finding sample = instances(apgcode, progress).findFirst().orElseThrow();
                unsorted.add(new Row(
                        apgcode,
                        names.apply(apgcode),
                        count,
                        sample.motion().orElseThrow(),
                        sample.cells().atOrigin()));
            }
        });
        unsorted.sort(Row.COMMONEST_FIRST);
        rows = List.copyOf(unsorted);
    }

    @Override
    public List<Row> rows() {
        return rows;
    }

    @Override
    public BigInteger unresolved() {
        return unresolved;
    }

    @Override
    public Stream<Finding> instances(String apgcode, Progress progress) {
        String name = names.apply(apgcode).orElse(apgcode);
        return surveysHaving
                .apply(apgcode, progress)
                .flatMap(survey -> survey.findings(apgcode::equals))
                .map(finding -> finding.named(name));
    }

    @Override
    public Stream<Finding> unresolvedParts(Progress progress) {
        return surveysHaving.apply(Survey.UNRESOLVED, progress).flatMap(Survey::unresolvedParts);
    }
}
