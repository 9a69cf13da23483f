package life.aeon.api.search;

import life.aeon.api.AeonException;

/** A run of seeds, each the root followed by a decimal index: {@code count} of them, from {@code first}. */
public record Seeds(String root, long first, long count) {
    public Seeds {
        if (first < 0 || count < 0) {
            throw new AeonException("neither the first soup nor the number of soups can be negative");
        }
        if (first + count < 0) {
            throw new AeonException("soups are numbered up to 2^63 - 2");
        }
    }

    /** The index after the last. */
    public long end() {
        return first + count;
    }

    public String seed(long index) {
        return root + index;
    }
}
