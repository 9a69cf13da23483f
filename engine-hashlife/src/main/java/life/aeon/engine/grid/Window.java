package life.aeon.engine.grid;

/** Where in a worker's buffers the rows around one tile lie. The words of a row are consecutive. */
interface Window {
    long[] words(int plane);

    int index(int plane, int row);

    int rowStride();
}
