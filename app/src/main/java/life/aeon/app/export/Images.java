package life.aeon.app.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/** Prepares and writes single images. */
final class Images {
    private static final int PALETTE_SIZE = 256;

    private Images() {}

    static void writePng(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(indexed(image), "png", stream);
        }
    }

    /**
     * An image of packed RGB pixels with a palette of its own colours, or as it is if they are too many. The image
     * writers would take many times as long to find that palette, or to compress without one.
     */
    static BufferedImage indexed(BufferedImage image) {
        int width = image.getWidth();
        WritableRaster raster = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, width, image.getHeight(), 1, null);
        byte[] indices = ((DataBufferByte) raster.getDataBuffer()).getData();
        IntIntHashMap indexOf = new IntIntHashMap();
        int[] palette = new int[PALETTE_SIZE];
        int[] row = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getDataElements(0, y, width, 1, row);
            int index = 0;
            for (int x = 0; x < width; x++) {
                if (x == 0 || row[x] != row[x - 1]) {
                    index = indexOf.getIfAbsentPut(row[x], indexOf.size());
                    if (index == PALETTE_SIZE) {
                        return image;
                    }
                    palette[index] = row[x];
                }
                indices[y * width + x] = (byte) index;
            }
        }
        IndexColorModel colours =
                new IndexColorModel(Byte.SIZE, PALETTE_SIZE, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        return new BufferedImage(colours, raster, false, null);
    }
}
