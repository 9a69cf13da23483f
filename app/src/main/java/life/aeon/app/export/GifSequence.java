package life.aeon.app.export;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import life.aeon.api.AeonException;

/** Streams the frames of a GIF that loops for ever. */
final class GifSequence implements Closeable {
    private static final String METADATA_FORMAT = "javax_imageio_gif_image_1.0";

    /** Browsers slow any shorter delay to a tenth of a second. */
    private static final Duration SHORTEST_DELAY = Duration.ofMillis(20);

    private static final Duration LONGEST_DELAY = Duration.ofMinutes(10);

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final int centiseconds;
    private boolean first = true;

    GifSequence(OutputStream out, int centiseconds) throws IOException {
        this.centiseconds = centiseconds;
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /** A delay in the unit that the format has. */
    static int centiseconds(Duration delay) {
        if (delay.compareTo(SHORTEST_DELAY) < 0 || delay.compareTo(LONGEST_DELAY) > 0) {
            throw new AeonException("a frame must last from " + SHORTEST_DELAY.toMillis() + " to "
                    + LONGEST_DELAY.toMillis() + " milliseconds");
        }
        return Math.round(delay.toMillis() / 10f);
    }

    void add(BufferedImage frame) throws IOException {
        BufferedImage image = Images.indexed(frame);
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), param);
        IIOMetadataNode root = new IIOMetadataNode(METADATA_FORMAT);
        root.appendChild(timing());
        if (first) {
            root.appendChild(looping());
            first = false;
        }
        metadata.mergeTree(METADATA_FORMAT, root);
        writer.writeToSequence(new IIOImage(image, null, metadata), param);
        stream.flush();
    }

    private IIOMetadataNode timing() {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(centiseconds));
        return control;
    }

    private static IIOMetadataNode looping() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        // Sub-block 1 holds the number of repeats, where 0 means for ever.
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
