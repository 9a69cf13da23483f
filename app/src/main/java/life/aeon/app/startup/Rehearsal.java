package life.aeon.app.startup;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import life.aeon.app.cli.Cli;
import life.aeon.app.cli.Terminal;
import life.aeon.app.home.Folders;

/** Runs a small job of each kind in a scratch folder, so that the JVM can list the classes for the archive. */
public final class Rehearsal {
    private static final String ACORN = "#C An acorn.\nx = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n";

    /** A word that starts with a slash is a file in the scratch folder. */
    static final List<String> JOBS = List.of(
            "run /acorn.rle --generations 10^30 -o /far.mc.gz",
            "run /far.mc.gz --generations 1,000 --json --memory 64m --threads 2",
            "run /acorn.rle --generations 3000 -o /near.rle.gz",
            "run /near.rle.gz --generations 64 --every 32 --rule B3/S2-i34q",
            "run /acorn.rle --generations 64 --rule B2/S345/C4",
            "run /acorn.rle --generations 64 --rule WireWorld",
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

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory("aeon-rehearsal");
        try {
            perform(scratch, Terminal.ofProcess());
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        System.exit(0);
    }

    /** Returns the exit status of each job. */
    static List<Integer> perform(Path scratch, Terminal terminal) throws IOException {
        Files.writeString(scratch.resolve("acorn.rle"), ACORN);
        return JOBS.stream()
                .map(job -> Arrays.stream(job.split(" "))
                        .map(word -> word.startsWith("/") ? scratch + word : word)
                        .toArray(String[]::new))
                .map(words -> new Cli(Folders.in(scratch), terminal).execute(words))
                .toList();
    }
}
