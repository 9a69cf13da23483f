package life.aeon.engine.grid;

import org.jspecify.annotations.Nullable;

/** A tile's top-left cell. */
record Place(long x, long y) {
    /** Written out, since the generated method costs start-up time. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Place other && x == other.x && y == other.y;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((x * 0x9E3779B97F4A7C15L + y) * 0x9E3779B97F4A7C15L);
    }
}
