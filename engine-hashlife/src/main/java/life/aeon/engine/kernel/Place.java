package life.aeon.engine.kernel;

import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Pushes an array that is an argument, and an index that is a local plus a constant. */
record Place(GeneratorAdapter code, int arrayArgument, int indexLocal, int distance) implements Runnable {
    @Override
    public void run() {
        code.loadArg(arrayArgument);
        code.loadLocal(indexLocal);
        code.push(distance);
        code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
}
