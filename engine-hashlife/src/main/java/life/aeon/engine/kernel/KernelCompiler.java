package life.aeon.engine.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.BitSet;
import java.util.List;
import life.aeon.api.rule.Circuit;
import life.aeon.api.rule.Circuit.Gate;
import life.aeon.api.rule.Circuit.Op;
import life.aeon.engine.kernel.GeneratedClass.Method;

/**
 * Turns a circuit into one loop down the rows of a strip.
 *
 * <p>A gate that depends on one row alone is computed when that row is first seen, as the southern neighbour, and is
 * then carried in locals while the row becomes the middle and the northern one. So each row is loaded and summed once.
 */
final class KernelCompiler {
    private static final int SOURCE = 1;
    private static final int TARGET = 2;
    private static final int INDEX = 3;
    private static final int END = 4;

    private final Circuit circuit;
    private final List<Gate> gates;
    private final Words words;
    private final CodeBuilder code;
    private final int rowWords;
    private final int planeWords;

    private final BitSet spansRows = new BitSet();
    private final BitSet readInMiddle = new BitSet();
    private final BitSet readInNorth = new BitSet();

    /** For each gate, the local that holds it for each row. A gate that spans rows has only a middle. */
    private final int[] north;

    private final int[] middle;
    private final int[] south;

    private KernelCompiler(Circuit circuit, Words words, int rowWords, int planeWords, CodeBuilder code) {
        this.circuit = circuit;
        this.words = words;
        this.code = code;
        gates = circuit.gates();
        this.rowWords = rowWords;
        this.planeWords = planeWords;
        north = new int[gates.size()];
        middle = new int[gates.size()];
        south = new int[gates.size()];
    }

    /** The next row is {@code rowWords} further on in the arrays, and the next plane {@code planeWords}. */
    static LaneGroup compile(Circuit circuit, Words words, int rowWords, int planeWords) {
        return GeneratedClass.instantiate(
                LaneGroup.class,
                words,
                new Method(
                        "step",
                        "([J[JII)V",
                        code -> new KernelCompiler(circuit, words, rowWords, planeWords, code).emit()));
    }

    private void emit() {
        classifyGates();
        emitRow(readInNorth, north, -1);
        emitRow(readInMiddle, middle, 0);
        BitSet withinRow = new BitSet();
        withinRow.set(0, gates.size());
        withinRow.andNot(spansRows);

        Label nextRow = code.newBoundLabel();
        emitRow(withinRow, south, 1);
        for (int i = spansRows.nextSetBit(0); i >= 0; i = spansRows.nextSetBit(i + 1)) {
            emitGate(i, middle, 0);
        }
        for (int plane = 0; plane < circuit.planes(); plane++) {
            words.store(code, middle[circuit.outputs().get(plane)], place(TARGET, plane, 0));
        }
        carry(readInNorth, middle, north);
        carry(readInMiddle, south, middle);
        code.iinc(INDEX, rowWords).iload(INDEX).iload(END).if_icmplt(nextRow);
        code.return_();
    }

    private void classifyGates() {
        for (int i = 0; i < gates.size(); i++) {
            Gate gate = gates.get(i);
            BitSet inputs = inputsOf(gate);
            if (gate.op() == Op.ROW) {
                spansRows.set(i);
                if (gate.second() < 0) {
                    readInNorth.or(inputs);
                }
            } else if (inputs.intersects(spansRows)) {
                spansRows.set(i);
                readInMiddle.or(inputs);
            }
        }
        for (int output : circuit.outputs()) {
            readInMiddle.set(output);
        }
        readInMiddle.or(readInNorth);
        readInMiddle.andNot(spansRows);
    }

    private static BitSet inputsOf(Gate gate) {
        BitSet inputs = new BitSet();
        switch (gate.op()) {
            case FALSE, PLANE -> {}
            case COLUMN, ROW, NOT -> inputs.set(gate.first());
            case AND, OR, XOR -> {
                inputs.set(gate.first());
                inputs.set(gate.second());
            }
        }
        return inputs;
    }

    /** Computes the wanted gates, and those that they read, for the row {@code dy} below the current one. */
    private void emitRow(BitSet wanted, int[] locals, int dy) {
        BitSet needed = (BitSet) wanted.clone();
        for (int i = needed.length() - 1; i >= 0; i = needed.previousSetBit(i - 1)) {
            needed.or(inputsOf(gates.get(i)));
        }
        for (int i = needed.nextSetBit(0); i >= 0; i = needed.nextSetBit(i + 1)) {
            emitGate(i, locals, dy);
        }
    }

    private void emitGate(int index, int[] locals, int dy) {
        Gate gate = gates.get(index);
        switch (gate.op()) {
            case ROW -> {
                locals[index] = (gate.second() < 0 ? north : south)[gate.first()];
                return;
            }
            case FALSE -> words.zero(code);
            case PLANE -> words.load(code, place(SOURCE, gate.first(), dy));
            case COLUMN -> {
                words.recall(code, locals[gate.first()]);
                words.fromColumn(code, gate.second());
            }
            case NOT -> {
                words.recall(code, locals[gate.first()]);
                words.not(code);
            }
            case AND, OR, XOR -> words.combine(code, gate.op(), locals[gate.first()], locals[gate.second()]);
        }
        locals[index] = words.keep(code);
    }

    private void carry(BitSet carried, int[] from, int[] to) {
        for (int i = carried.nextSetBit(0); i >= 0; i = carried.nextSetBit(i + 1)) {
            words.recall(code, from[i]);
            words.assign(code, to[i]);
        }
    }

    private Runnable place(int array, int plane, int dy) {
        return new Place(code, array, INDEX, dy * rowWords + plane * planeWords);
    }
}
