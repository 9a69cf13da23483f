package life.aeon.rules.notation;

import java.util.BitSet;
import life.aeon.api.AeonException;
import life.aeon.rules.logic.Neighbourhood;
import life.aeon.rules.logic.Transitions;

/** Alan Hensel's letters for the arrangements of a number of neighbours, up to rotation and reflection. */
final class Hensel {
    private static final int NW = 1;
    private static final int N = 1 << 1;
    private static final int NE = 1 << 2;
    private static final int W = 1 << 3;
    private static final int E = 1 << 5;
    private static final int SW = 1 << 6;
    private static final int SE = 1 << 8;

    /** By count. Counts above four use the letter of their dead neighbours. */
    private static final String[] LETTERS = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

    /** One arrangement for each of those letters. */
    private static final int[][] EXAMPLES = {
        {},
        {NW, N},
        {NW | N, NW | NE, N | W, W | E, NW | E, NE | SW},
        {
            NW | N | W, NW | NE | SW, N | W | E, NW | N | NE, N | NE | W,
            N | E | SW, NW | NE | W, N | NE | SW, NW | W | E, NW | E | SW
        },
        {
            NW | N | NE | W, NW | NE | SW | SE, N | W | E | 1 << 7, NW | NE | W | E, N | W | E | SW,
            NW | N | E | SW, NW | N | NE | SW, N | NE | E | SW, NW | N | W | E, NW | W | E | SW,
            N | NE | W | SW, NW | NE | E | SW, NE | W | E | SW
        }
    };

    private Hensel() {}

    /** The arrangements that a count stands for when these letters, perhaps after a minus, follow it. */
    static BitSet arrangements(int count, String letters) {
        boolean minus = letters.startsWith("-");
        BitSet named = new BitSet();
        for (char letter : letters.substring(minus ? 1 : 0).toCharArray()) {
            int cells = example(count, letter);
            for (int turn = 0; turn < 4; turn++, cells = Transitions.turned(cells)) {
                named.set(cells);
                named.set(Transitions.mirrored(cells));
            }
        }
        if (minus || letters.isEmpty()) {
            named.xor(all(count));
        }
        return named;
    }

    private static BitSet all(int count) {
        BitSet all = new BitSet();
        for (int cells = 0; cells < Transitions.NEIGHBOURHOODS; cells++) {
            if ((cells & Transitions.CENTRE) == 0 && Integer.bitCount(cells) == count) {
                all.set(cells);
            }
        }
        return all;
    }

    private static int example(int count, char letter) {
        int fewer = Math.min(count, 8 - count);
        int index = LETTERS[fewer].indexOf(letter);
        if (index < 0) {
            String valid = fewer == 0 ? "it takes none" : "it takes " + LETTERS[fewer];
            throw new AeonException("the letter " + letter + " does not exist for the count " + count + "; " + valid);
        }
        return count == fewer ? EXAMPLES[fewer][index] : EXAMPLES[fewer][index] ^ Neighbourhood.MOORE.mask();
    }

    /** A count from 1 to 7 with the shorter list of letters, or nothing if the rule has none of them. */
    static String format(int count, Transitions rule, int centre) {
        StringBuilder present = new StringBuilder();
        StringBuilder absent = new StringBuilder("-");
        for (char letter : LETTERS[Math.min(count, 8 - count)].toCharArray()) {
            (rule.isOn(example(count, letter) | centre) ? present : absent).append(letter);
        }
        if (present.isEmpty()) {
            return "";
        }
        return count
                + (absent.length() == 1 ? "" : (present.length() <= absent.length() ? present : absent).toString());
    }
}
