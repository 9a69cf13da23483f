package life.aeon.engine.kernel;

import life.aeon.api.rule.Circuit;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Words that are the Vector API's {@code LongVector}. Only generated code names that API, so it may be absent. */
final class VectorWords implements Words {
    private static final Type LONG_VECTOR = apiType("LongVector");
    private static final Type SPECIES = apiType("VectorSpecies");
    private static final Type OPERATORS = apiType("VectorOperators");
    private static final Type BINARY = apiType("VectorOperators$Binary");
    private static final Type ASSOCIATIVE = apiType("VectorOperators$Associative");
    private static final Type LONGS = Type.getType(long[].class);

    private final int bits;

    VectorWords(int bits) {
        this.bits = bits;
    }

    private static Type apiType(String name) {
        return Type.getObjectType("jdk/incubator/vector/" + name);
    }

    private static Method method(String name, Type result, Type... parameters) {
        return new Method(name, result, parameters);
    }

    private void species(GeneratorAdapter code) {
        code.getStatic(LONG_VECTOR, "SPECIES_" + bits, SPECIES);
    }

    @Override
    public int lanes() {
        return bits / Long.SIZE;
    }

    @Override
    public Type type() {
        return LONG_VECTOR;
    }

    @Override
    public void zero(GeneratorAdapter code) {
        species(code);
        code.invokeStatic(LONG_VECTOR, method("zero", LONG_VECTOR, SPECIES));
    }

    @Override
    public void load(GeneratorAdapter code, Runnable place) {
        species(code);
        place.run();
        code.invokeStatic(LONG_VECTOR, method("fromArray", LONG_VECTOR, SPECIES, LONGS, Type.INT_TYPE));
    }

    @Override
    public void store(GeneratorAdapter code, int local, Runnable place) {
        code.loadLocal(local);
        place.run();
        code.invokeVirtual(LONG_VECTOR, method("intoArray", Type.VOID_TYPE, LONGS, Type.INT_TYPE));
    }

    @Override
    public void fromColumn(GeneratorAdapter code, int dx) {
        applyScalar(code, dx > 0 ? "LSHR" : "LSHL", BINARY, Math.abs(dx));
    }

    private static void applyScalar(GeneratorAdapter code, String operator, Type kind, long operand) {
        code.getStatic(OPERATORS, operator, kind);
        code.push(operand);
        code.invokeVirtual(LONG_VECTOR, method("lanewise", LONG_VECTOR, BINARY, Type.LONG_TYPE));
    }

    @Override
    public void not(GeneratorAdapter code) {
        applyScalar(code, "XOR", ASSOCIATIVE, -1L);
    }

    @Override
    public void constant(GeneratorAdapter code, long value) {
        species(code);
        code.push(value);
        code.invokeStatic(LONG_VECTOR, method("broadcast", LONG_VECTOR, SPECIES, Type.LONG_TYPE));
    }

    /** Adding the greatest value overflows into the sign bit of every lane but a zero one. */
    @Override
    public void fillIfPositive(GeneratorAdapter code) {
        applyScalar(code, "ADD", ASSOCIATIVE, Long.MAX_VALUE);
        applyScalar(code, "ASHR", BINARY, Long.SIZE - 1);
    }

    @Override
    public void orLanes(GeneratorAdapter code) {
        code.getStatic(OPERATORS, "OR", ASSOCIATIVE);
        code.invokeVirtual(LONG_VECTOR, method("reduceLanes", Type.LONG_TYPE, ASSOCIATIVE));
    }

    @Override
    public void combine(GeneratorAdapter code, Circuit.Op op, int firstLocal, int secondLocal) {
        code.loadLocal(firstLocal);
        code.getStatic(OPERATORS, op.name(), ASSOCIATIVE);
        code.loadLocal(secondLocal);
        code.invokeVirtual(LONG_VECTOR, method("lanewise", LONG_VECTOR, BINARY, apiType("Vector")));
    }
}
