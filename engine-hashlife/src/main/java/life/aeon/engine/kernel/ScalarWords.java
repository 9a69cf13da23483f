package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Words that are plain {@code long} values. */
final class ScalarWords implements Words {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public Type type() {
        return Type.LONG_TYPE;
    }

    @Override
    public void zero(GeneratorAdapter code) {
        code.push(0L);
    }

    @Override
    public void load(GeneratorAdapter code, Runnable place) {
        place.run();
        code.arrayLoad(type());
    }

    @Override
    public void store(GeneratorAdapter code, int local, Runnable place) {
        place.run();
        code.loadLocal(local);
        code.arrayStore(type());
    }

    @Override
    public void fromColumn(GeneratorAdapter code, int dx) {
        code.push(Math.abs(dx));
        code.math(dx > 0 ? GeneratorAdapter.USHR : GeneratorAdapter.SHL, type());
    }

    @Override
    public void not(GeneratorAdapter code) {
        code.push(-1L);
        code.math(GeneratorAdapter.XOR, type());
    }

    @Override
    public void constant(GeneratorAdapter code, long value) {
        code.push(value);
    }

    @Override
    public void fillIfPositive(GeneratorAdapter code) {
        code.math(GeneratorAdapter.NEG, type());
        code.push(Long.SIZE - 1);
        code.math(GeneratorAdapter.SHR, type());
    }

    @Override
    public void orLanes(GeneratorAdapter code) {}

    @Override
    public void combine(GeneratorAdapter code, Circuit.Op op, int firstLocal, int secondLocal) {
        code.loadLocal(firstLocal);
        code.loadLocal(secondLocal);
        code.math(
                switch (op) {
                    case AND -> GeneratorAdapter.AND;
                    case OR -> GeneratorAdapter.OR;
                    default -> GeneratorAdapter.XOR;
                },
                type());
    }
}
