package life.aeon.engine.kernel;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.function.Consumer;

/** Writes, at run time, stateless classes that implement one interface of this package. */
final class GeneratedClass {
    /** @param body may be called twice, if a jump proves too long the first time; the arguments start at local 1 */
    record Method(String name, String descriptor, Consumer<CodeBuilder> body) {}

    private GeneratedClass() {}

    /** The launchers' JIT options match the first word of its name. The rest tells the versions apart in a profile. */
    static <T> T instantiate(Class<T> contract, Words words, Method... methods) {
        ClassDesc name = ClassDesc.of(contract.getPackageName(), "Jit" + contract.getSimpleName() + words.lanes());
        byte[] bytes = ClassFile.of().build(name, type -> describe(type, contract, methods));
        try {
            Class<?> generated =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            return contract.cast(generated.getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a generated kernel did not load", e);
        }
    }

    private static void describe(ClassBuilder type, Class<?> contract, Method[] methods) {
        type.withFlags(ClassFile.ACC_FINAL).withInterfaceSymbols(ClassDesc.of(contract.getName()));
        type.withMethodBody(
                INIT_NAME,
                MTD_void,
                ClassFile.ACC_PUBLIC,
                code -> code.aload(0)
                        .invokespecial(CD_Object, INIT_NAME, MTD_void)
                        .return_());
        for (Method method : methods) {
            type.withMethodBody(
                    method.name, MethodTypeDesc.ofDescriptor(method.descriptor), ClassFile.ACC_PUBLIC, method.body);
        }
    }
}
