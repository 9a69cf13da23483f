package life.aeon.engine.tiles;

/**
 * One sweep over the due tiles.
 *
 * @param generation the one from which it starts, of which only the parity matters
 * @param length how many generations it makes
 * @param shared whether several threads take part
 */
record Pass(Grid grid, long generation, int length, boolean shared) {}
