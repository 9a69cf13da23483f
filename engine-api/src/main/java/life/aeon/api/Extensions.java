package life.aeon.api;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** A source of extensions. Safe to call from any thread. */
public interface Extensions {
    /** Every working extension of one kind. Cheap after the first call; the list changes when plugins do. */
    <T extends Extension> List<T> all(Class<T> kind);

    /** The extensions on the class path that holds this API. */
    static Extensions onClassPath() {
        return of(Extensions.class.getClassLoader());
    }

    /** The extensions that {@link ServiceLoader} finds through this class loader. */
    static Extensions of(ClassLoader loader) {
        Map<Class<?>, List<?>> loaded = new ConcurrentHashMap<>();
        return new Extensions() {
            @Override
            @SuppressWarnings("unchecked") // Each list is stored under the class of its elements.
            public <T extends Extension> List<T> all(Class<T> kind) {
                return (List<T>) loaded.computeIfAbsent(
                        kind,
                        _ -> ServiceLoader.load(kind, loader).stream()
                                .map(ServiceLoader.Provider::get)
                                .toList());
            }
        };
    }
}
