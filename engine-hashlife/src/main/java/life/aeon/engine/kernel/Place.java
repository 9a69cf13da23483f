package life.aeon.engine.kernel;

import java.lang.classfile.CodeBuilder;

/** Pushes an array that is in a local, and an index that is a local plus a constant. */
record Place(CodeBuilder code, int arrayLocal, int indexLocal, int distance) implements Runnable {
    @Override
    public void run() {
        code.aload(arrayLocal).iload(indexLocal).loadConstant(distance).iadd();
    }
}
