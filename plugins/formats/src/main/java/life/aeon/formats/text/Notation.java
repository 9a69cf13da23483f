package life.aeon.formats.text;

/** The notations that {@link Sniffer} tells apart. */
public enum Notation {
    RLE,
    MACROCELL,
    /** {@code .cells} and dblife: rows that may have repeat counts. */
    PLAINTEXT,
    /** Rows in which any mark is a live cell. */
    PICTURE,
    /** Life 1.05 and 1.06. */
    LIFE,
    MCELL,
    APGCODE
}
