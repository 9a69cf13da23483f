package life.aeon.engine.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.util.Arrays;
import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Circuit.Gate;
import life.aeon.api.rule.Circuit.Op;
import life.aeon.engine.kernel.GeneratedClass.Method;

/**
 * Turns a circuit into one loop down a stack. A move along a row is a shift, and a move between rows computes its
 * input again from words loaded one row further on. Circuits sum along rows first, so a rule that is unchanged by
 * swapping the axes is compiled swapped, which leaves nothing to compute again.
 */
final class StackCompiler {
    private static final int SOURCE = 1;
    private static final int TARGET = 2;
    private static final int ROWS = 3;
    private static final int GENERATIONS = 4;
    private static final int NOT_YET = -1;

    private final List<Gate> gates;
    private final Op alongRow;
    private final Words words;
    private final CodeBuilder code;
    private final int row;

    /** For each gate, the locals that hold it for the rows above, at and below the current one. */
    private final int[] locals;

    private StackCompiler(Circuit circuit, Words words, CodeBuilder code) {
        this.words = words;
        this.code = code;
        gates = circuit.gates();
        alongRow = ignoresSwappingAxes(circuit) ? Op.ROW : Op.COLUMN;
        row = code.allocateLocal(TypeKind.INT);
        locals = new int[3 * gates.size()];
        Arrays.fill(locals, NOT_YET);
    }

    static StackKernel compile(Circuit circuit, Words words) {
        return GeneratedClass.instantiate(
                StackKernel.class,
                words,
                new Method(
                        "step", "([J[JII)V", code -> new StackCompiler(circuit, words, code).emit(circuit.outputs())));
    }

    /** The most gates that the loop can have, counting each once for every row at which it is needed. */
    static int gatesEmitted(Circuit circuit) {
        List<Gate> gates = circuit.gates();
        int[] rowsNeeded = new int[gates.size()];
        for (int output : circuit.outputs()) {
            rowsNeeded[output] = 0b010;
        }
        int count = 0;
        for (int i = gates.size() - 1; i >= 0; i--) {
            Gate gate = gates.get(i);
            count += gate.op() == Op.ROW ? 0 : Integer.bitCount(rowsNeeded[i]);
            switch (gate.op()) {
                case FALSE, PLANE -> {}
                case ROW -> rowsNeeded[gate.first()] |= Integer.rotateLeft(rowsNeeded[i], gate.second());
                case COLUMN, NOT -> rowsNeeded[gate.first()] |= rowsNeeded[i];
                case AND, OR, XOR -> {
                    rowsNeeded[gate.first()] |= rowsNeeded[i];
                    rowsNeeded[gate.second()] |= rowsNeeded[i];
                }
            }
        }
        return count;
    }

    /** Only two states are few enough to try every neighbourhood. */
    private static boolean ignoresSwappingAxes(Circuit circuit) {
        boolean symmetric = circuit.planes() == 1;
        for (int picture = 0; picture < 1 << 9 && symmetric; picture++) {
            int cells = picture;
            int swapped = (cells & 0b100_010_001)
                    | (cells & 0b000_100_010) << 2
                    | (cells & 0b010_001_000) >> 2
                    | (cells & 0b000_000_100) << 4
                    | (cells & 0b001_000_000) >> 4;
            symmetric = swapped <= cells || next(circuit, cells) == next(circuit, swapped);
        }
        return symmetric;
    }

    private static int next(Circuit circuit, int picture) {
        return circuit.next((dx, dy) -> picture >> (3 * dy + dx + 4) & 1);
    }

    private void emit(List<Integer> outputs) {
        Label nextGeneration = code.newBoundLabel();
        code.iconst_1().istore(row);
        Label nextBlock = code.newBoundLabel();
        int[] results = new int[outputs.size()];
        for (int plane = 0; plane < results.length; plane++) {
            results[plane] = localOf(outputs.get(plane), 0);
        }
        for (int plane = 0; plane < results.length; plane++) {
            words.store(code, results[plane], place(TARGET, plane, 0));
        }
        code.iinc(row, words.lanes());
        code.iload(row).iload(ROWS).iconst_1().isub().if_icmplt(nextBlock);
        code.aload(SOURCE).aload(TARGET).astore(SOURCE).astore(TARGET);
        code.iinc(GENERATIONS, -1).iload(GENERATIONS).ifgt(nextGeneration);
        code.return_();
    }

    /** The local that holds a gate for the row {@code dy} below the current one, computed if need be. */
    private int localOf(int index, int dy) {
        int slot = 3 * index + dy + 1;
        if (locals[slot] == NOT_YET) {
            locals[slot] = emitGate(gates.get(index), dy);
        }
        return locals[slot];
    }

    private int emitGate(Gate gate, int dy) {
        switch (gate.op()) {
            case FALSE -> words.zero(code);
            case PLANE -> words.load(code, place(SOURCE, gate.first(), dy));
            case COLUMN, ROW -> {
                if (gate.op() != alongRow) {
                    return localOf(gate.first(), dy + gate.second());
                }
                words.recall(code, localOf(gate.first(), dy));
                words.fromColumn(code, gate.second());
            }
            case NOT -> {
                words.recall(code, localOf(gate.first(), dy));
                words.not(code);
            }
            case AND, OR, XOR -> words.combine(code, gate.op(), localOf(gate.first(), dy), localOf(gate.second(), dy));
        }
        return words.keep(code);
    }

    private Runnable place(int array, int plane, int dy) {
        return new Place(code, array, row, plane * StackKernel.PLANE_WORDS + dy);
    }
}
