package life.aeon.app.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import life.aeon.api.library.PatternLibrary;

/** Compiles a real plugin JAR from source text. */
public final class GeneratedJar {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, UTF_8);
    private static final String IMPORTS = """
            import java.math.*; import java.util.*; import life.aeon.api.*; import life.aeon.api.engine.*;
            import life.aeon.api.format.*; import life.aeon.api.library.*; import life.aeon.api.recognition.*;
            import life.aeon.api.rule.*; import life.aeon.api.ui.*;
            """;

    private final List<JavaFileObject> sources = new ArrayList<>();
    private final Map<String, byte[]> entries = new TreeMap<>();
    private String apiVersion = String.valueOf(ApiVersion.CURRENT);
    private Consumer<Map<String, byte[]>> damage = _ -> {};

    /** Adds and registers a class {@code p.NAME} that implements the service with these members. */
    public GeneratedJar provider(Class<?> service, String name, String members) {
        return register(service, "p." + name)
                .source(
                        "p." + name,
                        "public class %s implements %s { %s }".formatted(name, service.getName(), members));
    }

    /** Adds a pattern library with no entries, the simplest extension. */
    public GeneratedJar library(String name, String id, String moreMembers) {
        return provider(
                PatternLibrary.class,
                name,
                "public String id() { return \"%s\"; } public List<LibraryEntry> entries() { return List.of(); } %s"
                        .formatted(id, moreMembers));
    }

    GeneratedJar register(Class<?> service, String className) {
        entries.merge("META-INF/services/" + service.getName(), (className + "\n").getBytes(UTF_8), Bytes::concat);
        return this;
    }

    GeneratedJar source(String className, String declaration) {
        String text = "package " + className.substring(0, className.lastIndexOf('.')) + ";" + IMPORTS + declaration;
        sources.add(new SimpleJavaFileObject(uri(className, ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        });
        return this;
    }

    /** Null leaves it out of the manifest. */
    GeneratedJar apiVersion(String version) {
        apiVersion = version;
        return this;
    }

    /** Alters the entries, by name, after compiling. */
    GeneratedJar damaged(Consumer<Map<String, byte[]>> change) {
        damage = change;
        return this;
    }

    public Path writeTo(Path jar) throws IOException {
        if (!sources.isEmpty()) {
            compile();
        }
        damage.accept(entries);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        if (apiVersion != null) {
            manifest.getMainAttributes().putValue(ApiVersion.ATTRIBUTE, apiVersion);
        }
        Files.createDirectories(jar.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }

    private void compile() {
        JavaFileManager intoEntries = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(uri(className, ".class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                entries.put(toUri().getPath().substring(1), toByteArray());
                            }
                        };
                    }
                };
            }
        };
        assertTrue(COMPILER.getTask(null, intoEntries, null, List.of("-proc:none"), null, sources)
                .call());
    }

    private static URI uri(String className, String ending) {
        return URI.create("memory:///" + className.replace('.', '/') + ending);
    }
}
