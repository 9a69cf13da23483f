package life.aeon.engine.kernel;

/** Finds the JDK's Vector API, which is optional. */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /**
     * The widest vector that this processor runs natively, in bits, or 0 if the API is out of reach. The first call
     * takes tens of milliseconds.
     */
    public static int preferredBits() {
        return Detected.BITS;
    }

    private static final class Detected {
        static final int BITS = detect();
    }

    private static int detect() {
        try {
            if (ModuleLayer.boot().findModule(NAME).isEmpty()) {
                // Naming an incubator module on the command line prints a warning and slows every start. Where
                // java.base exports this package to us, as the launchers arrange, it is loaded on demand instead.
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, NAME);
            }
            Object species = Class.forName(NAME + ".LongVector")
                    .getField("SPECIES_PREFERRED")
                    .get(null);
            int bits = (Integer) Class.forName(NAME + ".VectorSpecies")
                    .getMethod("vectorBitSize")
                    .invoke(species);
            return bits < 2 * Long.SIZE ? 0 : Math.min(Integer.highestOneBit(bits), Kernel.LANES * Long.SIZE);
        } catch (ReflectiveOperationException absent) {
            return 0;
        }
    }
}
