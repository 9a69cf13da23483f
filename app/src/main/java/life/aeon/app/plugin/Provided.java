package life.aeon.app.plugin;

import life.aeon.api.Extension;

/** The description of one working extension. */
public record Provided(ExtensionKind kind, String id, String displayName) {
    static Provided of(ExtensionKind kind, Extension extension) {
        return new Provided(kind, extension.id(), extension.displayName());
    }

    @Override
    public String toString() {
        return "the " + kind.label() + " \"" + id + "\"";
    }
}
