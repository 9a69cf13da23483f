package life.aeon.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import life.aeon.api.Aeon;
import life.aeon.api.AeonException;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.TextDecoding;
import life.aeon.api.rule.RuleSource;

/** The files of a zip, held in memory, where a member's name is only ever a key. */
final class ZipMembers {
    private static final int MAX_BYTES = 1 << 28;
    private static final int MAX_MEMBERS = 100_000;
    private static final int NAMES_SHOWN = 8;
    private static final Set<String> NEVER_PATTERNS =
            Set.of("rule", "table", "tree", "colors", "icons", "lua", "py", "pl", "htm", "html", "jar", "class");

    private final Map<String, byte[]> members = new TreeMap<>();

    private ZipMembers() {}

    static ZipMembers read(InputStream bytes) throws IOException {
        ZipMembers zip = new ZipMembers();
        // A name that is not flagged as UTF-8 is in some DOS code page, and Latin-1 at least reads any byte.
        try (ZipInputStream in = new ZipInputStream(bytes, ISO_8859_1)) {
            int room = MAX_BYTES;
            int count = 0;
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readNBytes(room + 1);
                room -= content.length;
                if (room < 0 || ++count > MAX_MEMBERS) {
                    throw new AeonException("the zip passes the limit of " + (MAX_BYTES >> 20) + " MiB unpacked or "
                            + MAX_MEMBERS + " members");
                }
                String name = entry.getName().replace('\\', '/');
                if (!name.endsWith("/")
                        && !name.startsWith("__MACOSX/")
                        && !fileName(name).startsWith(".")) {
                    zip.members.put(name, content);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new ZipException("a member's name is malformed");
        }
        return zip;
    }

    byte[] bytes(String name) {
        byte[] content = members.get(name);
        if (content == null) {
            throw new AeonException("the zip has no member " + name);
        }
        return content;
    }

    /** The member that the zip is about. Names that promise a pattern come first, and images, often icons, last. */
    String onlyPattern(Aeon aeon) {
        List<String> images = new ImageFormat().fileExtensions();
        List<String> known = aeon.extensions(PatternFormat.class).stream()
                .flatMap(format -> format.fileExtensions().stream())
                .filter(ending -> !images.contains(ending))
                .toList();
        List<Predicate<String>> preferences = List.of(
                known::contains,
                ending -> !NEVER_PATTERNS.contains(ending) && !images.contains(ending),
                images::contains);
        for (Predicate<String> preferred : preferences) {
            List<String> names = members.keySet().stream()
                    .filter(name -> preferred.test(ending(name)) && !isReadMe(name))
                    .sorted(Comparator.comparingLong(ZipMembers::depth))
                    .toList();
            if (!names.isEmpty()) {
                return onlyShallowest(names);
            }
        }
        throw new AeonException("the zip holds no pattern");
    }

    private static String onlyShallowest(List<String> names) {
        if (names.size() == 1 || depth(names.get(0)) < depth(names.get(1))) {
            return names.get(0);
        }
        throw new AeonException("the zip holds " + names.size() + " patterns ("
                + String.join(", ", names.subList(0, Math.min(names.size(), NAMES_SHOWN)))
                + (names.size() > NAMES_SHOWN ? ", ..." : "")
                + "); open one by adding /" + names.get(0) + " to the zip's path, or add the zip to the library");
    }

    /** The rules anywhere in the zip, those beside the pattern first; Golly's older tables and trees too. */
    RuleSource rulesFor(String pattern) {
        String folder =
                pattern.substring(0, pattern.length() - fileName(pattern).length());
        return name -> text(folder, name + ".rule")
                .or(() -> text(folder, name + ".table").map(table -> "@RULE " + name + "\n@TABLE\n" + table))
                .or(() -> text(folder, name + ".tree").map(tree -> "@RULE " + name + "\n@TREE\n" + tree));
    }

    private Optional<String> text(String folder, String fileName) {
        return members.keySet().stream()
                .filter(name -> fileName(name).equalsIgnoreCase(fileName))
                .max(Comparator.comparing(name -> name.equals(folder + fileName)))
                .map(name -> TextDecoding.decode(bytes(name)));
    }

    private static boolean isReadMe(String name) {
        return fileName(name).matches("(?i)(read.?me|licen[sc]e|copying)(\\.(txt|md))?");
    }

    private static long depth(String name) {
        return name.chars().filter(c -> c == '/').count();
    }

    private static String fileName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    private static String ending(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return plain.substring(plain.lastIndexOf('.') + 1);
    }
}
