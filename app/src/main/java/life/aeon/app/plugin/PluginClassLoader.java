package life.aeon.app.plugin;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One JAR's loader. It prefers the JAR's own classes and resources, so that a plugin gets the library versions that it
 * bundles; but the JDK, the API and FlatLaf are always Aeon's, since their objects cross between the two.
 */
final class PluginClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    PluginClassLoader(Path jar) throws MalformedURLException {
        super(jar.toString(), new URL[] {jar.toUri().toURL()}, PluginClassLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            String file = name.replace('.', '/') + ".class";
            boolean own = !name.startsWith("life.aeon.api.")
                    && !name.startsWith("com.formdev.flatlaf.")
                    && findResource(file) != null
                    && getPlatformClassLoader().getResource(file) == null;
            return own ? findClass(name) : super.loadClass(name, resolve);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own != null ? own : super.getResource(name);
    }

    /** Leaves out Aeon's service registrations, which would otherwise pass for the plugin's. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(findResources(name));
        if (!name.startsWith("META-INF/services/life.aeon.")) {
            found.addAll(Collections.list(getParent().getResources(name)));
        }
        return Collections.enumeration(found);
    }
}
