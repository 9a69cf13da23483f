package life.aeon.app.plugin;

import com.google.common.reflect.AbstractInvocationHandler;
import com.google.common.reflect.Reflection;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import life.aeon.api.AeonException;
import life.aeon.api.Extension;
import life.aeon.api.Progress;
import life.aeon.api.engine.Engine;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.PatternWriter;
import life.aeon.api.recognition.Scene;
import life.aeon.api.rule.RuleFamily;
import life.aeon.api.stats.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Stands between Aeon and one extension of a plugin. When the extension throws or hangs, it is reported and withdrawn.
 * A question that is put to every extension of its kind then gets the answer "not mine", so the others carry on; any
 * other call fails with a message that names the plugin.
 */
final class Guard {
    private static final Map<Class<?>, Object> NOT_MINE = Map.of(
            boolean.class,
            false,
            Optional.class,
            Optional.empty(),
            List.class,
            List.of(),
            PatternFormat.Fit.class,
            PatternFormat.Fit.NONE);

    /** How much more patience is due to running, reading and writing than to a question. */
    private static final int LONG_WORK = 12;

    private final Provided description;
    private final ClassLoader loader;
    private final Duration patience;
    private final Function<String, Failure> withdraw;

    /** The last argument is told the reason for a failure, and withdraws the extension. */
    Guard(Provided description, ClassLoader loader, Duration patience, Function<String, Failure> withdraw) {
        this.description = description;
        this.loader = loader;
        this.patience = patience;
        this.withdraw = withdraw;
    }

    <T> T around(Class<T> service, Object target) {
        return Reflection.newProxy(service, new AbstractInvocationHandler() {
            @Override
            protected @Nullable Object handleInvocation(Object proxy, Method method, @Nullable Object[] arguments)
                    throws Throwable {
                if (method.getDeclaringClass() == Extension.class) {
                    return method.getName().equals("id") ? description.id() : description.displayName();
                }
                try {
                    return guardResult(method, call(target, method, arguments));
                } catch (ExecutionException | InvocationTargetException e) {
                    return recover(method, Faults.unwrap(e));
                }
            }
        });
    }

    private @Nullable Object call(Object target, Method method, @Nullable Object[] arguments)
            throws ExecutionException, ReflectiveOperationException {
        if (method.getDeclaringClass().getPackageName().equals("life.aeon.api.ui") && arguments.length > 0) {
            // Swing code has to stay on the event thread, which the workbench watches as a whole.
            return method.invoke(target, arguments);
        }
        Watchdog watchdog = watchdogFor(arguments);
        Object[] watched = Arrays.stream(arguments)
                .map(argument -> argument instanceof Progress ? watchdog.heartbeat() : argument)
                .toArray();
        return watchdog.<@Nullable Object>await(() -> method.invoke(target, watched));
    }

    private Watchdog watchdogFor(@Nullable Object[] arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Progress progress) {
                return new Watchdog(loader, patience.multipliedBy(LONG_WORK), progress);
            } else if (argument instanceof PatternInput input) {
                return new Watchdog(loader, patience.multipliedBy(LONG_WORK), input.progress());
            } else if (argument instanceof Scene scene) {
                return new Watchdog(loader, patience, scene.progress());
            }
        }
        return new Watchdog(loader, patience, Progress.NONE);
    }

    /** The engines, meters and writers that an extension hands out are the plugin's code too. */
    private @Nullable Object guardResult(Method method, @Nullable Object result) throws ExecutionException {
        if (result == null && method.getReturnType() != void.class) {
            throw new ExecutionException(new NullPointerException("it returned null"));
        }
        if (result != null && (method.getReturnType() == Engine.class || method.getReturnType() == Meter.class)) {
            return around(method.getReturnType(), result);
        }
        if (result instanceof Optional<?> optional && optional.orElse(null) instanceof PatternWriter writer) {
            return Optional.of(around(PatternWriter.class, writer));
        }
        return result;
    }

    private Object recover(Method method, Throwable thrown) throws Throwable {
        Class<?> service = method.getDeclaringClass();
        Object notMine = Extension.class.isAssignableFrom(service) ? NOT_MINE.get(method.getReturnType()) : null;
        boolean refusesInput = thrown instanceof AeonException && (notMine == null || service == RuleFamily.class);
        boolean failsToRead = thrown instanceof IOException && method.getExceptionTypes().length > 0;
        if (refusesInput || failsToRead || thrown instanceof CancellationException) {
            throw thrown;
        }
        Failure failure =
                withdraw.apply(description + " failed in " + method.getName() + ": " + Faults.describe(thrown));
        if (notMine == null) {
            throw new AeonException(failure.toString(), thrown);
        }
        return notMine;
    }
}
