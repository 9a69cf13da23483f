package life.aeon.engine.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import life.aeon.api.rule.Circuit;

/** The bytecode for each operation on a machine word, scalar or vector. Operands are on the stack. */
interface Words {
    /** How many strips one word holds. */
    int lanes();

    TypeKind kind();

    void zero(CodeBuilder code);

    /** Pushes the word at the array and index that {@code place} pushes. */
    void load(CodeBuilder code, Runnable place);

    /** Stores the word in a local at the array and index that {@code place} pushes. */
    void store(CodeBuilder code, int local, Runnable place);

    /** Gives each column the bit of the column {@code dx} to its east, or 0 from beyond the word. */
    void fromColumn(CodeBuilder code, int dx);

    void not(CodeBuilder code);

    /** Pushes a word with this value in every lane. */
    void constant(CodeBuilder code, long value);

    /** Sets every bit of each lane that is positive, given that none is negative. */
    void fillIfPositive(CodeBuilder code);

    /** Replaces a word by the {@code long} that is the OR of its lanes. */
    void orLanes(CodeBuilder code);

    /** Pops a word into a new local, which it returns. */
    default int keep(CodeBuilder code) {
        int local = code.allocateLocal(kind());
        assign(code, local);
        return local;
    }

    /** Pops a word into a local that holds one already. */
    default void assign(CodeBuilder code, int local) {
        code.storeLocal(kind(), local);
    }

    /** Pushes the word in a local. */
    default void recall(CodeBuilder code, int local) {
        code.loadLocal(kind(), local);
    }

    /** Applies AND, OR or XOR to the words in two locals. */
    void combine(CodeBuilder code, Circuit.Op op, int firstLocal, int secondLocal);
}
