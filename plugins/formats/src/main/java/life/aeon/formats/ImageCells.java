package life.aeon.formats;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.pattern.Pattern;
import life.aeon.formats.rows.RowBuilder;

/** Decodes a bitmap into cells. */
final class ImageCells {
    private static final long MAX_PIXELS = 1L << 27;

    /** A pixel is white if the top two bits of every colour are set, which allows for lossy compression. */
    private static final int NEARLY_WHITE = 0xC0C0C0;

    private ImageCells() {}

    static Pattern read(InputStream bytes, Progress progress) throws IOException {
        BufferedImage image = decode(bytes);
        RowBuilder rows = new RowBuilder();
        int[] pixels = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            progress.checkCancelled();
            image.getRGB(0, y, pixels.length, 1, pixels, 0, pixels.length);
            for (int argb : pixels) {
                boolean opaque = argb < 0;
                rows.append(opaque && (argb & NEARLY_WHITE) != NEARLY_WHITE ? 1 : 0, 1);
            }
            rows.endRows(1);
        }
        return rows.build();
    }

    private static BufferedImage decode(InputStream bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new AeonException("the image is damaged");
            }
            return decode(readers.next(), in);
        }
    }

    private static BufferedImage decode(ImageReader reader, ImageInputStream in) throws IOException {
        // The JPEG decoder only warns of a file that is cut short, and fills the rest with grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.contains("Truncated") || warning.contains("premature end")) {
                throw new AeonException("the image is cut short");
            }
        });
        try {
            reader.setInput(in, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                throw new AeonException("the image has more than " + MAX_PIXELS + " pixels, which is the limit");
            }
            return reader.read(0);
        } catch (AeonException | CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // ImageIO's decoders answer damaged data with all manner of unchecked exceptions.
            throw new AeonException("the image is damaged", e);
        } finally {
            reader.dispose();
        }
    }
}
