package life.aeon.app.startup;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.PatternBuilder;
import life.aeon.app.cli.Cli;
import life.aeon.app.cli.Terminal;
import life.aeon.app.home.Folders;
import life.aeon.app.host.Host;
import life.aeon.app.plugin.BuiltIns;
import life.aeon.app.workbench.UnseenWindow;

/** Runs a small job of each kind in a scratch folder, so that the JVM can list the classes for the archive. */
public final class Rehearsal {
    /** Makes the program's JAR rehearse, so that the classes which start a JAR are listed too. */
    public static final String PROPERTY = "aeon.rehearsal";

    /** The argument that adds the workbench to the jobs. */
    static final String WINDOW = "window";

    private static final String ACORN = "#C An acorn.\nx = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n";

    /** Too irregular to become a circuit. */
    private static final String TABLE = """
            @RULE Table
            @TABLE
            n_states:40
            neighborhood:Moore
            symmetries:rotate8reflect
            var a={1,2,3,5,8,13,21}
            0,1,0,0,0,0,0,0,0,2
            0,a,2,0,a,0,0,0,0,a
            a,0,a,3,0,0,1,0,0,39
            @COLORS
            1 255 0 0
            """;

    /** Enough for a gzip that is inflated on a thread of its own, and for an engine to use every thread. */
    private static final int SOUP_SIDE = 2048;

    /** A word that starts with a slash is a file in the scratch folder. */
    static final List<String> JOBS = List.of(
            "run /acorn.rle --generations 10^30 -o /far.mc.gz",
            "run /far.mc.gz --generations 1,000 --json --memory 64m --threads 2",
            "run /acorn.rle --generations 3000 -o /near.rle.gz",
            "run /near.rle.gz --generations 64 --every 32 --rule B3/S2-i34q",
            "run /acorn.rle --generations 64 --rule B2/S345/C4",
            "run /acorn.rle --generations 64 --rule WireWorld",
            "run /acorn.rle --generations 16 --rule Table -o /table.mc",
            "run /table.mc --generations 1",
            "run /soup.rle.gz --generations 200",
            "run /near.rle.gz --generations 4096 --engine streamlife",
            "run /acorn.rle --generations 4096 --engine hashlife",
            "run /table.mc --generations 8 --engine skewlife",
            "run xq4_153 --to 2^64",
            "run glider --generations 4",
            "run /acorn.rle --generations 600 --rule B3/S23:T200,200",
            "run /acorn.rle --generations 8 --rule R5,C0,M1,S34..58,B34..45,NM",
            "run /near.rle.gz --generations 300 --engine tiles",
            "identify /acorn.rle --json",
            "identify gosper-glider-gun",
            "census /far.mc.gz",
            "stats glider --generations 8",
            "render glider -o /glider.gif",
            "render glider -o /glider.png",
            "search --seed a --soups 20",
            "plugins list",
            "--help");

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("aeon-rehearsal");
        try {
            perform(scratch, Terminal.ofProcess());
            if (List.of(arguments).contains(WINDOW)) {
                UnseenWindow.rehearse(Host.in(scratch));
            }
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        loadEveryOwnClass();
        System.exit(0);
    }

    /** Returns the exit status of each job. */
    static List<Integer> perform(Path scratch, Terminal terminal) throws IOException {
        Files.writeString(scratch.resolve("acorn.rle"), ACORN);
        Files.writeString(scratch.resolve("Table.rule"), TABLE);
        writeSoup(scratch.resolve("soup.rle.gz"));
        return JOBS.stream()
                .map(job -> Arrays.stream(job.split(" "))
                        .map(word -> word.startsWith("/") ? scratch + word : word)
                        .toArray(String[]::new))
                .map(words -> new Cli(Folders.in(scratch), terminal).execute(words))
                .toList();
    }

    private static void writeSoup(Path file) {
        Random random = new Random(0);
        PatternBuilder soup = new PatternBuilder();
        for (int cell = 0; cell < SOUP_SIDE * SOUP_SIDE; cell += Long.SIZE) {
            soup.orRow(0, cell % SOUP_SIDE, cell / SOUP_SIDE, random.nextLong());
        }
        Aeon aeon = Aeon.of(BuiltIns.EXTENSIONS);
        aeon.files().write(new Universe(soup.build(), aeon.rule("B3/S23")), file, Progress.NONE);
    }

    /** The jobs are still needed, for the libraries' classes and for lambdas. */
    private static void loadEveryOwnClass() throws IOException {
        for (ClassPath.ClassInfo info :
                ClassPath.from(Rehearsal.class.getClassLoader()).getAllClasses()) {
            if (info.getName().startsWith("life.aeon.")) {
                var _ = info.load();
            }
        }
    }
}
