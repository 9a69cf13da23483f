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
        code.getStatic(OPERATORS, dx > 0 ? "LSHR" : "LSHL", BINARY);
        code.push(1L);
        code.invokeVirtual(LONG_VECTOR, method("lanewise", LONG_VECTOR, BINARY, Type.LONG_TYPE));
    }

    @Override
    public void not(GeneratorAdapter code) {
        code.getStatic(OPERATORS, "XOR", ASSOCIATIVE);
        code.push(-1L);
        code.invokeVirtual(LONG_VECTOR, method("lanewise", LONG_VECTOR, BINARY, Type.LONG_TYPE));
    }

    @Override
    public void combine(GeneratorAdapter code, Circuit.Op op, int firstLocal, int secondLocal) {
        code.loadLocal(firstLocal);
        code.getStatic(OPERATORS, op.name(), ASSOCIATIVE);
        code.loadLocal(secondLocal);
        code.invokeVirtual(LONG_VECTOR, method("lanewise", LONG_VECTOR, BINARY, apiType("Vector")));
    }
}
