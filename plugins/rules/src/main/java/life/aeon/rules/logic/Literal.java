package life.aeon.rules.logic;

import life.aeon.rules.logic.Wire.Op;

/** A wire or its complement. De Morgan's laws fold each negation into the gate that reads it. */
record Literal(Wire wire, boolean inverted) {
    Literal not() {
        return new Literal(wire, !inverted);
    }

    Literal and(Literal other) {
        if (inverted) {
            return other.inverted ? new Literal(wire.or(other.wire), true) : other.and(this);
        }
        return new Literal(wire.gate(other.inverted ? Op.AND_NOT : Op.AND, other.wire), false);
    }

    Literal or(Literal other) {
        return not().and(other.not()).not();
    }

    Literal xor(Literal other) {
        return new Literal(wire.xor(other.wire), inverted != other.inverted);
    }

    long values(int word) {
        return inverted ? ~wire.values[word] : wire.values[word];
    }
}
