package life.aeon.api;

/**
 * Something that {@link java.util.ServiceLoader} finds. An implementation has a public constructor that takes no
 * arguments and does no work, and may be called from several threads at once unless its interface says otherwise.
 */
public interface Extension {
    /** The permanent name that options and settings use, unique among extensions of one kind: {@code hashlife}. */
    String id();

    /** The name that people see. It is always shown as plain text. */
    default String displayName() {
        return id();
    }
}
