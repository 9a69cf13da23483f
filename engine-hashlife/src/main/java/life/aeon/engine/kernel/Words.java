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

    /** Gives each column the bit of the column {@code dx} to its east, where dx is 1 or -1. */
    void fromColumn(GeneratorAdapter code, int dx);

    void not(GeneratorAdapter code);

    /** Applies AND, OR or XOR to the words in two locals. */
    void combine(GeneratorAdapter code, Circuit.Op op, int firstLocal, int secondLocal);
}
