package life.aeon.app.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import life.aeon.api.Extensions;
import life.aeon.app.home.Installation;

/** The extensions that come with Aeon, loaded once for the whole process. */
public final class BuiltIns {
    public static final Extensions EXTENSIONS = beside(Installation.jar());

    private BuiltIns() {}

    private static Extensions beside(Path program) {
        try {
            return Files.isDirectory(program) ? Extensions.onClassPath() : Extensions.of(new OwnJars(program));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Takes classes from the class path, but lists providers from Aeon's own JARs alone. Classes come from the
     * class-data archive, so a command then never opens the libraries' JARs, which would take a fifth of its start.
     */
    private static final class OwnJars extends ClassLoader {
        /** They stay open, as those on the class path do. */
        private final List<JarFile> jars = new ArrayList<>();

        OwnJars(Path program) throws IOException {
            super(BuiltIns.class.getClassLoader());
            JarFile main = new JarFile(program.toFile(), false);
            jars.add(main);
            StringTokenizer classPath =
                    new StringTokenizer(main.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH));
            while (classPath.hasMoreTokens()) {
                String name = classPath.nextToken();
                if (name.startsWith("aeon-")) {
                    jars.add(new JarFile(program.resolveSibling(name).toFile(), false));
                }
            }
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            List<URL> found = new ArrayList<>();
            for (JarFile jar : jars) {
                if (jar.getEntry(name) != null) {
                    // A bare "!" would end the JAR's part of the address.
                    String file = Path.of(jar.getName()).toUri().toString().replace("!", "%21");
                    found.add(URI.create("jar:" + file + "!/" + name).toURL());
                }
            }
            return Collections.enumeration(found);
        }
    }
}
