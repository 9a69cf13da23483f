package life.aeon.engine.grid;

import java.math.BigInteger;
import java.util.List;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.pattern.PatternBuilder;

/** A copy of a field's live tiles at one moment. */
final class Picture {
    private final Tiling tiling;
    private final Place[] places;
    private final long[][] cells;
    private final BigInteger originX;
    private final BigInteger originY;

    /** The tile that differed last time, and most likely still does. */
    private int witness;

    Picture(Tiling tiling, List<Tile> live, int side, BigInteger originX, BigInteger originY) {
        this.tiling = tiling;
        this.originX = originX;
        this.originY = originY;
        places = new Place[live.size()];
        cells = new long[live.size()][];
        for (int i = 0; i < places.length; i++) {
            places[i] = live.get(i).place;
            cells[i] = live.get(i).sides[side].clone();
        }
    }

    /** Whether the field that this was taken from has the same cells again. Usually one tile settles it. */
    boolean shows(Field field) {
        for (int checked = 0; checked < places.length; checked++) {
            if (!field.holds(places[witness], cells[witness])) {
                return false;
            }
            witness = (witness + 1) % places.length;
        }
        return field.liveTiles().size() == places.length;
    }

    long words() {
        return (long) places.length * tiling.blankSide.length;
    }

    Pattern toPattern() {
        PatternBuilder builder = new PatternBuilder();
        for (int i = 0; i < places.length; i++) {
            int height = tiling.heightAt(places[i]);
            for (int column = 0; column < tiling.planes * tiling.rowWords; column++) {
                long x = places[i].x() + (long) Long.SIZE * (column % tiling.rowWords);
                for (int row = 0; row < height; row++) {
                    builder.orRow(column / tiling.rowWords, x, places[i].y() + row, cells[i][column * height + row]);
                }
            }
        }
        return builder.build().translate(originX, originY);
    }
}
