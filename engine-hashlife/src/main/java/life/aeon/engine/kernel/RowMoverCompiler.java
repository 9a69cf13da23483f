package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit.Op;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes a {@link RowMover} for one kind of word. */
final class RowMoverCompiler {
    /** Word i is bit i. Generated code loads it, a block at a time, to mark the rows that changed. */
    static final long[] ROW_BITS = new long[Long.SIZE];

    static {
        for (int row = 0; row < Long.SIZE; row++) {
            ROW_BITS[row] = 1L << row;
        }
    }

    private final Words words;
    private final GeneratorAdapter code;

    /** How many rows are done. */
    private final int done;

    private RowMoverCompiler(Words words, GeneratorAdapter code) {
        this.words = words;
        this.code = code;
        done = code.newLocal(Type.INT_TYPE);
        code.push(0);
        code.storeLocal(done);
    }

    static RowMover compile(Words words) {
        GeneratedClass<RowMover> generated = new GeneratedClass<>(RowMover.class, words);
        new RowMoverCompiler(words, generated.method("gather", "([J[J[JII[JI)V")).emitGather();
        new RowMoverCompiler(words, generated.method("scatter", "([JI[JII)J")).emitScatter();
        return generated.newInstance();
    }

    /** {@code stack[at + i] = west[from + i] >>> WIDTH | centre[from + i] | east[from + i] << WIDTH} */
    private void emitGather() {
        int from = 3;
        int to = 4;
        Label nextBlock = code.mark();
        words.load(code, place(0, from));
        words.fromColumn(code, RowMover.WIDTH);
        int west = words.keep(code);
        words.load(code, place(1, from));
        int centre = words.keep(code);
        words.load(code, place(2, from));
        words.fromColumn(code, -RowMover.WIDTH);
        int east = words.keep(code);
        words.store(code, combine(Op.OR, combine(Op.OR, west, centre), east), place(5, 6));
        repeat(nextBlock, from, to);
        code.returnValue();
        code.endMethod();
    }

    private void emitScatter() {
        int stack = 0;
        int at = 1;
        int tile = 2;
        int from = 3;
        int to = 4;
        words.zero(code);
        int rows = words.keep(code);
        words.zero(code);
        int columns = words.keep(code);
        words.constant(code, RowMover.INTERIOR);
        int interior = words.keep(code);

        Label nextBlock = code.mark();
        words.load(code, place(stack, at));
        int cells = combine(Op.AND, words.keep(code), interior);
        words.load(code, place(tile, from));
        int difference = combine(Op.XOR, words.keep(code), cells);
        words.store(code, cells, place(tile, from));
        words.combine(code, Op.OR, columns, difference);
        code.storeLocal(columns);
        code.loadLocal(difference);
        words.fillIfPositive(code);
        int changed = words.keep(code);
        words.load(code, this::pushRowBits);
        words.combine(code, Op.OR, combine(Op.AND, words.keep(code), changed), rows);
        code.storeLocal(rows);
        repeat(nextBlock, from, to);

        code.loadArg(stack);
        code.loadArg(at);
        code.loadLocal(columns);
        words.orLanes(code);
        code.arrayStore(Type.LONG_TYPE);
        code.loadLocal(rows);
        words.orLanes(code);
        code.returnValue();
        code.endMethod();
    }

    private void pushRowBits() {
        code.getStatic(Type.getType(RowMoverCompiler.class), "ROW_BITS", Type.getType(long[].class));
        code.loadLocal(done);
    }

    private int combine(Op op, int first, int second) {
        words.combine(code, op, first, second);
        return words.keep(code);
    }

    private Runnable place(int arrayArgument, int indexArgument) {
        return () -> {
            code.loadArg(arrayArgument);
            pushIndex(indexArgument);
        };
    }

    private void pushIndex(int argument) {
        code.loadArg(argument);
        code.loadLocal(done);
        code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }

    private void repeat(Label start, int fromArgument, int toArgument) {
        code.iinc(done, words.lanes());
        pushIndex(fromArgument);
        code.loadArg(toArgument);
        code.ifICmp(GeneratorAdapter.LT, start);
    }
}
