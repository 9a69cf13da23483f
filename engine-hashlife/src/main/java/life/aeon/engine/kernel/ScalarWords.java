package life.aeon.engine.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import life.aeon.api.rule.Circuit;

/** Words that are plain {@code long} values. */
final class ScalarWords implements Words {
    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public TypeKind kind() {
        return TypeKind.LONG;
    }

    @Override
    public void zero(CodeBuilder code) {
        code.lconst_0();
    }

    @Override
    public void load(CodeBuilder code, Runnable place) {
        place.run();
        code.laload();
    }

    @Override
    public void store(CodeBuilder code, int local, Runnable place) {
        place.run();
        code.lload(local).lastore();
    }

    @Override
    public void fromColumn(CodeBuilder code, int dx) {
        code.loadConstant(Math.abs(dx));
        if (dx > 0) {
            code.lushr();
        } else {
            code.lshl();
        }
    }

    @Override
    public void not(CodeBuilder code) {
        code.loadConstant(-1L).lxor();
    }

    @Override
    public void constant(CodeBuilder code, long value) {
        code.loadConstant(value);
    }

    @Override
    public void fillIfPositive(CodeBuilder code) {
        code.lneg().loadConstant(Long.SIZE - 1).lshr();
    }

    @Override
    public void orLanes(CodeBuilder code) {}

    @Override
    public void combine(CodeBuilder code, Circuit.Op op, int firstLocal, int secondLocal) {
        code.lload(firstLocal).lload(secondLocal);
        switch (op) {
            case AND -> code.land();
            case OR -> code.lor();
            default -> code.lxor();
        }
    }
}
