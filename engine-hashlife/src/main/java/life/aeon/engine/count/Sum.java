package life.aeon.engine.count;

import java.util.List;

/** A number from 0 to {@code most} for every cell, as planes from the least significant. */
record Sum(List<Integer> bits, long most) {}
