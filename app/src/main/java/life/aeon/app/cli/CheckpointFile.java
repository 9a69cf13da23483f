package life.aeon.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.format.AtomicFiles;
import life.aeon.api.format.PatternFiles;
import life.aeon.api.pattern.Branch;
import life.aeon.api.pattern.Leaf;
import life.aeon.api.pattern.Node;
import life.aeon.api.pattern.Pattern;

/**
 * A checkpoint on disk: an ordinary macrocell file with one comment, {@code Aeon checkpoint 1 DIGEST SEAL}. The 1 is the
 * version, and the digest identifies the state from which the run began, so that no other run resumes or replaces it.
 * The seal is of the saved state, since macrocell that is cut short at the end of a line reads as a smaller pattern.
 */
final class CheckpointFile {
    private static final String MARK = "Aeon checkpoint ";
    private static final String VERSION = "1 ";

    private final Path path;
    private final Universe start;
    private final PatternFiles files;
    private final String label;

    CheckpointFile(Path path, Universe start, PatternFiles files) {
        AtomicFiles.checkWritable(path);
        this.path = path;
        this.start = start;
        this.files = files;
        label = MARK + VERSION + digest(start) + " ";
    }

    /** Absent if there is no file yet, or an empty one such as {@code mktemp} makes. */
    Optional<Universe> read(Progress progress) {
        if (!Files.exists(path) || path.toFile().length() == 0) {
            return Optional.empty();
        }
        Universe saved = files.withDefaultRule(start.rule()).read(path, progress);
        String found = saved.comments().isEmpty() ? "" : saved.comments().get(0);
        if (!found.startsWith(label)) {
            String what = !found.startsWith(MARK)
                    ? "is not a checkpoint"
                    : found.startsWith(MARK + VERSION)
                            ? "is the checkpoint of another pattern or rule"
                            : "is a checkpoint from a newer Aeon";
            throw new AeonException(path + " " + what + "; name another file, or delete it");
        }
        if (!found.equals(label + seal(saved))) {
            throw new AeonException(path + " is damaged or cut short; restore it, or delete it to start again");
        }
        return Optional.of(start.withPattern(saved.pattern()).withGeneration(saved.generation()));
    }

    /** Cannot be cancelled, since it is what Ctrl+C waits for. */
    void write(Universe state) {
        files.write(state.withComments(List.of(label + seal(state))), path, "macrocell", Progress.NONE);
    }

    /** Of the generation, population and bounds, which unlike a digest cost next to nothing at each save. */
    private static HashCode seal(Universe state) {
        Pattern pattern = state.pattern();
        String corners = pattern.bounds()
                .map(box -> box.left() + " " + box.top() + " " + box.right() + " " + box.bottom())
                .orElse("");
        return Hashing.murmur3_128().hashString(state.generation() + " " + pattern.population() + " " + corners, UTF_8);
    }

    /** Depends on the cells alone, not on how a reader happened to lay them on a tree. */
    private static HashCode digest(Universe universe) {
        Pattern pattern = universe.pattern();
        Hasher hasher = Hashing.murmur3_128().newHasher();
        hasher.putString(universe.rule().name() + " " + universe.generation(), UTF_8);
        pattern.bounds().ifPresent(box -> {
            Node root = pattern.square(
                    box.left(), box.top(), Pattern.levelToHold(box.width().max(box.height())));
            hasher.putString(" " + box.left() + " " + box.top(), UTF_8);
            hasher.putLong(digest(root, new HashMap<>()));
        });
        return hasher.hash();
    }

    private static long digest(Node node, Map<Node, Long> known) {
        Long earlier = node.isEmpty() ? Long.valueOf(0) : known.get(node);
        if (earlier != null) {
            return earlier;
        }
        Hasher hasher = Hashing.murmur3_128().newHasher().putInt(node.level());
        switch (node) {
            case Branch branch -> {
                for (int quadrant = 0; quadrant < 4; quadrant++) {
                    hasher.putLong(digest(branch.child(quadrant), known));
                }
            }
            case Leaf leaf -> {
                for (int plane = 0; plane < leaf.planes(); plane++) {
                    for (int y = 0; y < Leaf.SIDE; y++) {
                        hasher.putInt(leaf.row(plane, y));
                    }
                }
            }
        }
        long digest = hasher.hash().asLong();
        known.put(node, digest);
        return digest;
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
