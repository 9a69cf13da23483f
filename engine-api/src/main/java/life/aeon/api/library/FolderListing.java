package life.aeon.api.library;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import life.aeon.api.AeonException;

/**
 * The pattern files under a root, and the folders there that hold rules. Paths are relative text, since a zip's root
 * is opened anew for each use.
 */
record FolderListing(List<File> files, Set<String> ruleFolders) {
    /** Stops a walk of a whole disk, chosen by mistake. */
    private static final int MAX_VISITS = 200_000;

    private static final int MAX_DEPTH = 32;

    /** One pattern file: where it is, its name without endings, its folder for display, and its size. */
    record File(String path, String name, String shelf, long bytes) {}

    /** Lists the files with these endings, gzipped or not, but no hidden ones. */
    static FolderListing of(Path root, Set<String> endings) throws IOException {
        Walk walk = new Walk(root, endings);
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, walk);
        walk.files.sort(Comparator.comparing(File::shelf, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(File::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(File::path));
        return new FolderListing(walk.files, walk.ruleFolders);
    }

    private static final class Walk extends SimpleFileVisitor<Path> {
        private final Path root;
        private final Set<String> endings;
        private final List<File> files = new ArrayList<>();
        private final Set<String> ruleFolders = new TreeSet<>();
        private int visits;

        Walk(Path root, Set<String> endings) {
            this.root = root;
            this.endings = endings;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            count();
            return folder.equals(root) || !isHidden(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            count();
            String name = file.getFileName().toString().replaceFirst("(?i)\\.gz$", "");
            int dot = name.lastIndexOf('.');
            if (dot > 0 && attributes.isRegularFile() && !isHidden(file)) {
                String ending = name.substring(dot + 1).toLowerCase(Locale.ROOT);
                String folder = root.relativize(file.getParent()).toString();
                if (ending.equals("rule")) {
                    ruleFolders.add(folder);
                } else if (endings.contains(ending)) {
                    String shelf = folder.replace(root.getFileSystem().getSeparator(), " / ");
                    files.add(new File(
                            root.relativize(file).toString(), name.substring(0, dot), shelf, attributes.size()));
                }
            }
            return FileVisitResult.CONTINUE;
        }

        /** One closed subfolder or looping link does not hide the rest. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
            if (file.equals(root)) {
                throw failure;
            }
            return FileVisitResult.CONTINUE;
        }

        private void count() {
            if (++visits > MAX_VISITS) {
                throw new AeonException("a library may hold " + MAX_VISITS + " files and folders, and this holds more");
            }
        }

        private static boolean isHidden(Path path) {
            return path.getFileName().toString().startsWith(".");
        }
    }
}
