package life.aeon.app.edit;

import life.aeon.api.pattern.Pattern;

/** How pasted cells combine with those under them, in the order in which the modes are cycled. */
public enum PasteMode {
    OR("Or"),
    COPY("Copy"),
    XOR("Xor"),
    AND("And");

    private final String title;

    PasteMode(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public PasteMode next() {
        return switch (this) {
            case OR -> COPY;
            case COPY -> XOR;
            case XOR -> AND;
            case AND -> OR;
        };
    }

    Pattern apply(Pattern under, Clip clip) {
        return switch (this) {
            case OR -> clip.cells().or(under);
            case COPY -> clip.cells().or(clip.area().outside(under));
            case XOR -> under.xor(clip.cells());
            case AND -> clip.area().outside(under).or(under.and(clip.cells()));
        };
    }
}
