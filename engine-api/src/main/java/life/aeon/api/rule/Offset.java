package life.aeon.api.rule;

/** The place of a neighbour: dx cells to the east and dy to the south. */
public record Offset(int dx, int dy) {}
