package life.aeon.engine.kernel;

import java.lang.invoke.MethodHandles;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** A stateless class, written at run time, that implements one interface of this package. */
final class GeneratedClass<T> {
    private final Class<T> contract;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

    /** The launchers' JIT options match the first word of its name. The rest tells the versions apart in a profile. */
    GeneratedClass(Class<T> contract, Words words) {
        this.contract = contract;
        Type object = Type.getType(Object.class);
        String name = contract.getPackageName().replace('.', '/') + "/Jit" + contract.getSimpleName() + words.lanes();
        String[] interfaces = {Type.getInternalName(contract)};
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, name, null, object.getInternalName(), interfaces);
        GeneratorAdapter constructor = method("<init>", "()V");
        constructor.loadThis();
        constructor.invokeConstructor(object, new Method("<init>", "()V"));
        constructor.returnValue();
        constructor.endMethod();
    }

    GeneratorAdapter method(String name, String descriptor) {
        return new GeneratorAdapter(Opcodes.ACC_PUBLIC, new Method(name, descriptor), null, null, writer);
    }

    T newInstance() {
        try {
            Class<?> generated = MethodHandles.lookup()
                    .defineHiddenClass(writer.toByteArray(), true)
                    .lookupClass();
            return contract.cast(generated.getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a generated kernel did not load", e);
        }
    }
}
