package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The bytecode for each operation on a machine word, scalar or vector. Operands are on the stack. */
interface Words {
    /** How many strips one word holds. */
    int lanes();

    Type type();

    void zero(GeneratorAdapter code);

    /** Pushes the word at the array and index that {@code place} pushes. */
    void load(GeneratorAdapter code, Runnable place);

    /** Stores the word in a local at the array and index that {@code place} pushes. */
    void store(GeneratorAdapter code, int local, Runnable place);

    /** Gives each column the bit of the column {@code dx} to its east, or 0 from beyond the word. */
    void fromColumn(GeneratorAdapter code, int dx);

    void not(GeneratorAdapter code);

    /** Pushes a word with this value in every lane. */
    void constant(GeneratorAdapter code, long value);

    /** Sets every bit of each lane that is positive, given that none is negative. */
    void fillIfPositive(GeneratorAdapter code);

    /** Replaces a word by the {@code long} that is the OR of its lanes. */
    void orLanes(GeneratorAdapter code);

    /** Pops a word into a new local, which it returns. */
    default int keep(GeneratorAdapter code) {
        int local = code.newLocal(type());
        code.storeLocal(local);
        return local;
    }

    /** Applies AND, OR or XOR to the words in two locals. */
    void combine(GeneratorAdapter code, Circuit.Op op, int firstLocal, int secondLocal);
}
