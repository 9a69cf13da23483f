package life.aeon.example;

import java.math.BigInteger;
import java.nio.file.Path;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;

/** Aeon as a plain library. */
public final class LibraryExample {
    private LibraryExample() {}

    public static void main(String[] arguments) {
        Aeon aeon = Aeon.load();
        Universe gun = aeon.library().byName("Gosper glider gun").orElseThrow().open(aeon);
        BigInteger generations = new BigInteger("3000000000000000000000000000000");
        Universe later = aeon.advance(gun, generations, Progress.NONE);
        System.out.println(later.pattern().population() + " cells");
        aeon.files().write(later, Path.of(arguments[0]), Progress.NONE);
    }
}
