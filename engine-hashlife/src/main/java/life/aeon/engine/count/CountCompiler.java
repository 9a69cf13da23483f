package life.aeon.engine.count;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.rule.NeighbourCount;
import life.aeon.api.rule.Rule;

/**
 * Derives a program from a counting step. It sums each distinct row of weights once, and then each run of equal rows,
 * so that a square costs the logarithm of its range, and any other plain shape little more than its range.
 */
public final class CountCompiler {
    private final NeighbourCount step;
    private final int states;
    private final int planes;
    private final int side;
    private final Assembler code;

    /** What each cell counts for; and how far it falls short of the most, which turns a negative weight positive. */
    private final Runs values;

    private final Runs shortfalls;
    private final int mostValue;

    private CountCompiler(NeighbourCount step, Rule rule) {
        this.step = step;
        states = rule.states();
        planes = rule.planes();
        side = 2 * step.range() + 1;
        code = new Assembler(planes + 1);
        int most = 1;
        for (int state = 0; state < states; state++) {
            most = Math.max(most, step.stateWeight(state));
        }
        mostValue = most;
        values = new Runs(code, value(false), 1, 0);
        shortfalls = new Runs(code, value(true), 1, 0);
    }

    /** The step is one of the rule's. */
    public static CountProgram compile(NeighbourCount step, Rule rule) {
        CountCompiler compiler = new CountCompiler(step, rule);
        return compiler.code.finish(compiler.nextPlanes());
    }

    private Sum state(int distance) {
        List<Integer> bits = new ArrayList<>();
        for (int plane = 0; plane < planes; plane++) {
            bits.add(code.shift(Assembler.FIRST_INPUT + plane, distance, distance));
        }
        return new Sum(bits, states - 1);
    }

    private Sum value(boolean shortfall) {
        List<Integer> bits = new ArrayList<>();
        for (int bit = 1; bit <= mostValue; bit <<= 1) {
            BitSet having = new BitSet();
            for (int state = 0; state < states; state++) {
                having.set(
                        state,
                        ((shortfall ? mostValue - step.stateWeight(state) : step.stateWeight(state)) & bit) != 0);
            }
            bits.add(code.isAmong(state(0), 0, having));
        }
        return new Sum(bits, mostValue);
    }

    private int[] nextPlanes() {
        Sum count = step.isTriangular() ? byParity(count(-1), count(1)) : count(1);
        long bias = bias();
        int born = code.isAmong(count, bias, step.births());
        int survives = code.isAmong(count, bias, step.survivals());
        Sum state = state(step.range());
        int lives = code.choose(state.bits().get(0), survives, born);
        BitSet fading = new BitSet();
        fading.set(2, states);
        lives = code.choose(code.isAmong(state, 0, fading), Assembler.ZERO, lives);

        int[] next = new int[planes];
        for (int plane = 0; plane < planes; plane++) {
            BitSet having = new BitSet();
            for (int from = 0; from < states; from++) {
                having.set(from, (step.next(from, -1) >> plane & 1) != 0);
            }
            next[plane] =
                    code.choose(lives, plane == 0 ? Assembler.ONE : Assembler.ZERO, code.isAmong(state, 0, having));
        }
        return next;
    }

    private Sum byParity(Sum odd, Sum even) {
        List<Integer> bits = new ArrayList<>();
        for (int place = 0; place < odd.bits().size(); place++) {
            bits.add(code.choose(
                    Assembler.FIRST_INPUT + planes,
                    odd.bits().get(place),
                    even.bits().get(place)));
        }
        return new Sum(bits, odd.most());
    }

    /** How much too high the counts are for having added shortfalls. */
    private long bias() {
        long bias = 0;
        for (int i = 0; i < side * side; i++) {
            bias -= (long) mostValue * Math.min(0, step.weight(i % side - step.range(), i / side - step.range()));
        }
        return bias;
    }

    /** The count for the square whose top-left corner is each cell, with the weights upright (1) or not (-1). */
    private Sum count(int down) {
        Map<IntBuffer, BitSet> rowsByWeights = new LinkedHashMap<>();
        for (int row = 0; row < side; row++) {
            int[] weights = new int[side];
            for (int column = 0; column < side; column++) {
                weights[column] = step.weight(column - step.range(), down * (row - step.range()));
            }
            rowsByWeights
                    .computeIfAbsent(IntBuffer.wrap(weights), _ -> new BitSet())
                    .set(row);
        }
        Adder total = new Adder(code);
        for (Map.Entry<IntBuffer, BitSet> alike : rowsByWeights.entrySet()) {
            Runs columns = new Runs(code, alongRow(alike.getKey()), 0, 1);
            BitSet rows = alike.getValue();
            for (int start = rows.nextSetBit(0); start >= 0; start = rows.nextSetBit(rows.nextClearBit(start))) {
                columns.addTo(total, start, rows.nextClearBit(start) - start, 1);
            }
        }
        return total.total();
    }

    private Sum alongRow(IntBuffer weights) {
        Adder row = new Adder(code);
        for (int start = 0, end = 1; start < side; start = end++) {
            int weight = weights.get(start);
            while (end < side && weights.get(end) == weight) {
                end++;
            }
            if (weight != 0) {
                (weight > 0 ? values : shortfalls).addTo(row, start, end - start, Math.abs(weight));
            }
        }
        return row.total();
    }
}
