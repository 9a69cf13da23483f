package life.aeon.engine.kernel;

import static java.lang.constant.ConstantDescs.CD_long;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import life.aeon.api.rule.Circuit.Op;
import life.aeon.engine.kernel.GeneratedClass.Method;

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
    private final CodeBuilder code;

    /** How many rows are done. */
    private final int done;

    private RowMoverCompiler(Words words, CodeBuilder code) {
        this.words = words;
        this.code = code;
        done = code.allocateLocal(TypeKind.INT);
        code.iconst_0().istore(done);
    }

    static RowMover compile(Words words) {
        return GeneratedClass.instantiate(
                RowMover.class,
                words,
                new Method("gather", "([J[J[JII[JI)V", code -> new RowMoverCompiler(words, code).emitGather()),
                new Method("scatter", "([JI[JII)J", code -> new RowMoverCompiler(words, code).emitScatter()));
    }

    /** {@code stack[at + i] = west[from + i] >>> WIDTH | centre[from + i] | east[from + i] << WIDTH} */
    private void emitGather() {
        int westTile = 1;
        int centreTile = 2;
        int eastTile = 3;
        int from = 4;
        int to = 5;
        int stack = 6;
        int at = 7;
        Label nextBlock = code.newBoundLabel();
        words.load(code, place(westTile, from));
        words.fromColumn(code, RowMover.WIDTH);
        int west = words.keep(code);
        words.load(code, place(centreTile, from));
        int centre = words.keep(code);
        words.load(code, place(eastTile, from));
        words.fromColumn(code, -RowMover.WIDTH);
        int east = words.keep(code);
        words.store(code, combine(Op.OR, combine(Op.OR, west, centre), east), place(stack, at));
        repeat(nextBlock, from, to);
        code.return_();
    }

    private void emitScatter() {
        int stack = 1;
        int at = 2;
        int tile = 3;
        int from = 4;
        int to = 5;
        words.zero(code);
        int rows = words.keep(code);
        words.zero(code);
        int columns = words.keep(code);
        words.constant(code, RowMover.INTERIOR);
        int interior = words.keep(code);

        Label nextBlock = code.newBoundLabel();
        words.load(code, place(stack, at));
        int cells = combine(Op.AND, words.keep(code), interior);
        words.load(code, place(tile, from));
        int difference = combine(Op.XOR, words.keep(code), cells);
        words.store(code, cells, place(tile, from));
        words.combine(code, Op.OR, columns, difference);
        words.assign(code, columns);
        words.recall(code, difference);
        words.fillIfPositive(code);
        int changed = words.keep(code);
        words.load(code, this::pushRowBits);
        words.combine(code, Op.OR, combine(Op.AND, words.keep(code), changed), rows);
        words.assign(code, rows);
        repeat(nextBlock, from, to);

        code.aload(stack).iload(at);
        words.recall(code, columns);
        words.orLanes(code);
        code.lastore();
        words.recall(code, rows);
        words.orLanes(code);
        code.lreturn();
    }

    private void pushRowBits() {
        code.getstatic(ClassDesc.of(RowMoverCompiler.class.getName()), "ROW_BITS", CD_long.arrayType());
        code.iload(done);
    }

    private int combine(Op op, int first, int second) {
        words.combine(code, op, first, second);
        return words.keep(code);
    }

    private Runnable place(int arrayArgument, int indexArgument) {
        return () -> {
            code.aload(arrayArgument);
            pushIndex(indexArgument);
        };
    }

    private void pushIndex(int argument) {
        code.iload(argument).iload(done).iadd();
    }

    private void repeat(Label start, int fromArgument, int toArgument) {
        code.iinc(done, words.lanes());
        pushIndex(fromArgument);
        code.iload(toArgument).if_icmplt(start);
    }
}
