package life.aeon.api.rule;

/**
 * The surface on which a rule runs. A bounded grid's top-left cell is (-(width / 2), -(height / 2)).
 *
 * @param width 0 where the grid is endless from side to side
 * @param height 0 where the grid is endless from top to bottom
 */
public record Topology(Kind kind, int width, int height) {
    public static final Topology UNBOUNDED = new Topology(Kind.PLANE, 0, 0);

    /** How the edges are joined. */
    public enum Kind {
        PLANE,
        TORUS,
        KLEIN_BOTTLE,
        CROSS_SURFACE,
        SPHERE
    }

    public boolean isBounded() {
        return width != 0 || height != 0;
    }
}
