package life.aeon.rules.table;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import life.aeon.api.pattern.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@code @TABLE} section. */
final class TableReader {
    /** Counting each value of a repeated variable. */
    private static final int MAX_TRANSITIONS = 1_000_000;

    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

    private final Section section;
    private final Map<String, Values> variables = new HashMap<>();
    private final List<Values> singles = new ArrayList<>();
    private final List<Transition> transitions = new ArrayList<>();
    private @Nullable Layout layout;
    private String symmetry = "none";

    /** What a word stands for, in the order of its declaration and as a set. */
    private record Values(List<Integer> inOrder, BitSet set) {
        static Values of(Set<Integer> states) {
            BitSet set = new BitSet();
            states.forEach(set::set);
            return new Values(List.copyOf(states), set);
        }
    }

    private TableReader(Section section) {
        this.section = section;
    }

    static Diagram read(Section section) {
        TableReader reader = new TableReader(section);
        while (section.advance()) {
            reader.readLine(section.words());
        }
        return TableCompiler.compile(reader.states(), reader.layout(), reader.symmetry(), reader.transitions);
    }

    private void readLine(List<String> words) {
        if (words.isEmpty()) {
            return;
        }
        String value = words.size() > 1 ? words.get(1) : "";
        switch (Ascii.toLowerCase(words.get(0))) {
            case "n_states" -> declareStates(section.number(value, 2, Pattern.MAX_STATE + 1, "a number of states"));
            case "neighborhood", "neighbourhood" -> declareLayout(value);
            case "symmetries" -> symmetry = Ascii.toLowerCase(value);
            case "var" -> declareVariable(words);
            default -> readTransition(words);
        }
    }

    private void declareStates(int states) {
        if (!singles.isEmpty() && singles.size() != states) {
            throw section.error("n_states is given twice");
        }
        while (singles.size() < states) {
            singles.add(Values.of(Set.of(singles.size())));
        }
    }

    private void declareLayout(String name) {
        if (!transitions.isEmpty()) {
            throw section.error("the neighborhood cannot change after the first transition");
        }
        layout = Layout.named(name)
                .orElseThrow(() -> section.error("the neighborhood " + Section.quote(name)
                        + " is not one of Moore, vonNeumann, hexagonal and oneDimensional"));
    }

    private void declareVariable(List<String> words) {
        if (words.size() < 3) {
            throw section.error("a variable is declared like var a={0,1}");
        }
        Set<Integer> states = new LinkedHashSet<>();
        for (String word : new LinkedHashSet<>(words.subList(2, words.size()))) {
            states.addAll(values(word).inOrder);
        }
        variables.put(words.get(1), Values.of(states));
    }

    private Values values(String word) {
        Values variable = variables.get(word);
        if (variable != null) {
            return variable;
        }
        if (!DIGITS.matchesAllOf(word)) {
            throw section.error("the variable " + Section.quote(word) + " is not defined");
        }
        return singles.get(section.number(word, 0, states() - 1, "a state"));
    }

    private void readTransition(List<String> words) {
        int inputs = layout().ring().size() + 1;
        symmetry();
        if (words.size() == 1) {
            words = Splitter.fixedLength(1).limit(inputs + 2).splitToList(words.get(0));
        }
        if (words.size() <= inputs) {
            throw section.error("a transition has " + (inputs + 1) + " entries, but this one has " + words.size());
        }
        List<String> entries = words.subList(0, inputs + 1);
        Values[] values = new Values[entries.size()];
        Set<String> bound = new TreeSet<>();
        for (int i = 0; i < values.length; i++) {
            values[i] = values(entries.get(i));
            if (values[i].inOrder.size() > 1 && entries.indexOf(entries.get(i)) < i) {
                bound.add(entries.get(i));
            }
        }
        if (values[inputs].inOrder.size() > 1 && !bound.contains(entries.get(inputs))) {
            throw section.error("the result " + Section.quote(entries.get(inputs)) + " is not one of the inputs");
        }
        expand(entries, values, List.copyOf(bound));
    }

    /** Adds a transition for each choice of the repeated variables; the first in the alphabet changes fastest. */
    private void expand(List<String> entries, Values[] values, List<String> bound) {
        if (bound.isEmpty()) {
            if (transitions.size() == MAX_TRANSITIONS) {
                throw section.error("the table expands beyond the limit of " + MAX_TRANSITIONS + " transitions");
            }
            BitSet[] neighbours = new BitSet[values.length - 2];
            for (int i = 0; i < neighbours.length; i++) {
                neighbours[i] = values[i + 1].set;
            }
            transitions.add(
                    new Transition(values[0].set, List.of(neighbours), values[values.length - 1].inOrder.get(0)));
            return;
        }
        String slowest = bound.getLast();
        for (int state : values(slowest).inOrder) {
            for (int i = 0; i < values.length; i++) {
                values[i] = entries.get(i).equals(slowest) ? singles.get(state) : values[i];
            }
            expand(entries, values, bound.subList(0, bound.size() - 1));
        }
    }

    private int states() {
        if (singles.isEmpty()) {
            throw section.error("n_states must be given first");
        }
        return singles.size();
    }

    private Layout layout() {
        if (layout == null) {
            throw section.error("the neighborhood must be given first");
        }
        return layout;
    }

    private String symmetry() {
        if (!layout().symmetries().contains(symmetry)) {
            throw section.error("this neighborhood has no symmetry " + Section.quote(symmetry) + "; choose from "
                    + String.join(", ", layout().symmetries()));
        }
        return symmetry;
    }
}
