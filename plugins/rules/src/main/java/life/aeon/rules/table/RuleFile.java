package life.aeon.rules.table;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The text of a {@code .rule} file, in sections that each begin with a line starting with an at sign. */
record RuleFile(String name, String text) {
    /** The first section that has any of these headings. */
    Optional<Section> firstOf(String... headings) {
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.startsWith("@")) {
                String heading = line.split("[\\s#]", 2)[0];
                if (List.of(headings).contains(heading)) {
                    return Optional.of(new Section(name, heading, lines, number));
                }
            }
        }
        return Optional.empty();
    }

    /** The text under a first line that bears the rule's name, by which it is found again once embedded. */
    String headedText() {
        String firstLine = text.lines().findFirst().orElse("");
        String heading = "@RULE " + name;
        return firstLine.strip().equals(heading)
                ? text
                : heading + "\n" + text.replaceFirst("(?m)^\\h*@RULE\\b.*\\R?", "");
    }
}
