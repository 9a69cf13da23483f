package life.aeon.engine.grid;

import java.util.List;
import life.aeon.api.Progress;

/**
 * Some generations of every tile that is due.
 *
 * @param side the one that it reads
 * @param afresh whether the cells that it reads are not the result of a pass like it
 */
record Pass(List<Tile> due, int side, boolean oddGeneration, int length, boolean afresh, Progress progress) {}
