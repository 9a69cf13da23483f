package life.aeon.recognizers.separation;

import life.aeon.recognizers.shape.Shape;
import org.jspecify.annotations.Nullable;

/** A shape and what is known of its future when alone. {@link Forms} keeps one for each shape and parity. */
final class Form {
    final Shape shape;

    /** Which of the rule's steps comes next. */
    final int parity;

    /** The next generation, with this one at (0, 0). */
    @Nullable
    Pose next;

    /** Set once this form has been seen to come back. */
    @Nullable
    Orbit orbit;

    /** The index of this form in its orbit. */
    int phase;

    Form(Shape shape, int parity) {
        this.shape = shape;
        this.parity = parity;
    }
}
