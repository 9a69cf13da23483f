package life.aeon.views.labels;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Analyst;
import life.aeon.api.recognition.Finding;
import life.aeon.views.parts.Outlines;

/**
 * The labels for one view, the most telling first: machines and composites, and then objects, rarest first.
 *
 * @param notice why there are none, or nothing
 */
record Labelling(List<Label> labels, String notice) {
    static final Labelling NONE = new Labelling(List.of(), "");

    private static final Labelling TOO_MANY = new Labelling(List.of(), "Zoom in to see labels");
    private static final int MOST_OBJECTS = 2000;
    private static final BigInteger MOST_CELLS = BigInteger.valueOf(50_000);

    static Labelling of(Universe universe, Box view, Analyst analyst, Progress progress) {
        if (universe.rule().toPlain(universe.pattern().crop(view)).population().compareTo(MOST_CELLS) > 0) {
            return TOO_MANY;
        }
        List<Finding> objects = analyst.objectsIn(universe, view, MOST_OBJECTS + 1, progress);
        if (objects.size() > MOST_OBJECTS) {
            return TOO_MANY;
        }
        List<Finding> wholes = analyst.recognize(universe, view, progress);
        Pattern explained = Outlines.cellsOf(wholes);
        List<Finding> loose =
                objects.stream().filter(object -> !isWithin(object, explained)).toList();
        List<Label> labels = new ArrayList<>(rarestFirst(wholes, universe));
        labels.addAll(rarestFirst(loose, universe));
        return new Labelling(labels, "");
    }

    private static boolean isWithin(Finding object, Pattern cells) {
        return !cells.isEmpty()
                && object.cells().minus(cells.crop(object.bounds())).isEmpty();
    }

    /** Ties go by place, so that the same labels win from frame to frame. */
    private static List<Label> rarestFirst(List<Finding> findings, Universe universe) {
        Multiset<String> names = HashMultiset.create();
        findings.forEach(finding -> names.add(finding.name()));
        return findings.stream()
                .sorted(Comparator.comparingInt((Finding finding) -> names.count(finding.name()))
                        .thenComparing(finding ->
                                finding.bounds().top().add(finding.bounds().bottom()))
                        .thenComparing(finding ->
                                finding.bounds().left().add(finding.bounds().right())))
                .map(finding -> Label.of(finding, universe.generation()))
                .toList();
    }
}
