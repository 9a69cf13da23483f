package life.aeon.app.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Census;
import life.aeon.api.recognition.Finding;
import life.aeon.api.recognition.Kind;
import life.aeon.api.recognition.Motion;

/** The parts of a report that {@code identify}, {@code census} and {@code find} share. */
final class RecognitionReports {
    /** Text lists this many findings; JSON lists all. */
    private static final int MAX_LISTED = 20;

    private RecognitionReports() {}

    static List<Report> rows(List<Census.Row> rows) {
        return rows.stream()
                .map(row -> new Report()
                        .put("count", row.count())
                        .put("name", row.name())
                        .put("apgcode", row.apgcode()))
                .toList();
    }

    static Report putCensus(Report report, Census census) {
        return report.put("objects", rows(census.rows())).put("unresolved", census.unresolved());
    }

    /** Adds what the recognizers find anywhere in the pattern; as text, just a count of each where there are many. */
    static Report putFindings(Report report, Universe universe, Analyst analyst, Session session) {
        List<Finding> findings = universe.pattern()
                .bounds()
                .map(all -> analyst.recognize(universe, all, session.progress("Recognizing")))
                .orElse(List.of());
        if (session.wantsJson() || findings.size() <= MAX_LISTED) {
            return report.put(
                    "findings",
                    findings.stream()
                            .map(finding -> place(
                                    new Report()
                                            .put(session.wantsJson() ? "name" : "recognized", finding.name())
                                            .put(
                                                    "kind",
                                                    finding.kind() == Kind.UNKNOWN
                                                            ? null
                                                            : finding.kind().id()),
                                    finding))
                            .toList());
        }
        Map<String, Long> counts = findings.stream().collect(groupingBy(Finding::name, LinkedHashMap::new, counting()));
        return report.put(
                "findings",
                counts.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .map(entry ->
                                new Report().put("at least", entry.getValue()).put("recognized", entry.getKey()))
                        .toList());
    }

    /** Adds where a finding is, and how it lies. */
    static Report place(Report report, Finding finding) {
        Box bounds = finding.bounds();
        return report.put("x", bounds.left())
                .put("y", bounds.top())
                .put("width", bounds.width())
                .put("height", bounds.height())
                .put("phase", BigInteger.valueOf(finding.phase()))
                .put(
                        "orientation",
                        finding.orientation().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .put("heading", finding.motion().filter(Motion::moves).map(Motion::heading));
    }
}
