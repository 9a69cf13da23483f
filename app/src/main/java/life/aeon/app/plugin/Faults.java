package life.aeon.app.plugin;

import java.lang.reflect.InvocationTargetException;
import java.util.ServiceConfigurationError;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import life.aeon.api.AeonException;

/** Puts what a plugin threw into words. */
final class Faults {
    private Faults() {}

    /** What the plugin's own code threw, without the wrappers of reflection and threads. */
    static Throwable unwrap(Throwable thrown) {
        Throwable cause = thrown.getCause();
        boolean wraps = thrown instanceof ServiceConfigurationError
                || thrown instanceof ExceptionInInitializerError
                || thrown instanceof InvocationTargetException
                || thrown instanceof ExecutionException;
        return wraps && cause != null ? unwrap(cause) : thrown;
    }

    static String describe(Throwable wrapped) {
        Throwable thrown = unwrap(wrapped);
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof UnsupportedClassVersionError) {
            return "it needs a newer Java than " + Runtime.version().feature();
        }
        if (thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException) {
            return "the class " + message.replace('/', '.') + " is missing";
        }
        boolean inWords = thrown instanceof ServiceConfigurationError
                || thrown instanceof AeonException
                || thrown instanceof TimeoutException;
        return inWords ? message : thrown.toString();
    }
}
