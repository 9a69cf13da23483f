package life.aeon.engine.kernel;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import life.aeon.api.rule.Circuit;

/** Words that are the Vector API's {@code LongVector}. Only generated code names that API, so it may be absent. */
final class VectorWords implements Words {
    private static final ClassDesc LONG_VECTOR = apiType("LongVector");
    private static final ClassDesc SPECIES = apiType("VectorSpecies");
    private static final ClassDesc OPERATORS = apiType("VectorOperators");
    private static final ClassDesc BINARY = apiType("VectorOperators$Binary");
    private static final ClassDesc ASSOCIATIVE = apiType("VectorOperators$Associative");
    private static final ClassDesc LONGS = CD_long.arrayType();

    private final int bits;

    VectorWords(int bits) {
        this.bits = bits;
    }

    private static ClassDesc apiType(String name) {
        return ClassDesc.of("jdk.incubator.vector", name);
    }

    private void species(CodeBuilder code) {
        code.getstatic(LONG_VECTOR, "SPECIES_" + bits, SPECIES);
    }

    @Override
    public int lanes() {
        return bits / Long.SIZE;
    }

    @Override
    public TypeKind kind() {
        return TypeKind.REFERENCE;
    }

    @Override
    public void zero(CodeBuilder code) {
        species(code);
        code.invokestatic(LONG_VECTOR, "zero", MethodTypeDesc.of(LONG_VECTOR, SPECIES));
    }

    @Override
    public void load(CodeBuilder code, Runnable place) {
        species(code);
        place.run();
        code.invokestatic(LONG_VECTOR, "fromArray", MethodTypeDesc.of(LONG_VECTOR, SPECIES, LONGS, CD_int));
    }

    @Override
    public void store(CodeBuilder code, int local, Runnable place) {
        code.aload(local);
        place.run();
        code.invokevirtual(LONG_VECTOR, "intoArray", MethodTypeDesc.of(CD_void, LONGS, CD_int));
    }

    @Override
    public void fromColumn(CodeBuilder code, int dx) {
        applyScalar(code, dx > 0 ? "LSHR" : "LSHL", BINARY, Math.abs(dx));
    }

    private static void applyScalar(CodeBuilder code, String operator, ClassDesc kind, long operand) {
        code.getstatic(OPERATORS, operator, kind);
        code.loadConstant(operand);
        code.invokevirtual(LONG_VECTOR, "lanewise", MethodTypeDesc.of(LONG_VECTOR, BINARY, CD_long));
    }

    @Override
    public void not(CodeBuilder code) {
        applyScalar(code, "XOR", ASSOCIATIVE, -1L);
    }

    @Override
    public void constant(CodeBuilder code, long value) {
        species(code);
        code.loadConstant(value);
        code.invokestatic(LONG_VECTOR, "broadcast", MethodTypeDesc.of(LONG_VECTOR, SPECIES, CD_long));
    }

    /** Adding the greatest value overflows into the sign bit of every lane but a zero one. */
    @Override
    public void fillIfPositive(CodeBuilder code) {
        applyScalar(code, "ADD", ASSOCIATIVE, Long.MAX_VALUE);
        applyScalar(code, "ASHR", BINARY, Long.SIZE - 1);
    }

    @Override
    public void orLanes(CodeBuilder code) {
        code.getstatic(OPERATORS, "OR", ASSOCIATIVE);
        code.invokevirtual(LONG_VECTOR, "reduceLanes", MethodTypeDesc.of(CD_long, ASSOCIATIVE));
    }

    @Override
    public void combine(CodeBuilder code, Circuit.Op op, int firstLocal, int secondLocal) {
        code.aload(firstLocal);
        code.getstatic(OPERATORS, op.name(), ASSOCIATIVE);
        code.aload(secondLocal);
        code.invokevirtual(LONG_VECTOR, "lanewise", MethodTypeDesc.of(LONG_VECTOR, BINARY, apiType("Vector")));
    }
}
