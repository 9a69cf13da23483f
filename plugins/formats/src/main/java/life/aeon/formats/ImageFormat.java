package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.Placement;
import life.aeon.api.format.Sample;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.rule.Rule;

/** A bitmap with one cell to a pixel: white and transparent pixels are dead. */
@AutoService(PatternFormat.class)
public final class ImageFormat implements PatternFormat {
    /** Known here, so that asking about a text does not start ImageIO. */
    private static final List<String> SIGNATURES = List.of("\u0089PNG", "GIF8", "\u00ff\u00d8\u00ff", "II*\0", "MM\0*");

    /** Where a BMP file has four reserved zero bytes, which tell it from a text that starts with BM. */
    private static final int BMP_RESERVED = 6;

    @Override
    public String id() {
        return "image";
    }

    @Override
    public List<String> fileExtensions() {
        return List.of("png", "gif", "bmp", "jpg", "jpeg", "tif", "tiff");
    }

    @Override
    public Fit fit(Sample sample) {
        for (String signature : SIGNATURES) {
            if (sample.startsWith(signature)) {
                return Fit.CERTAIN;
            }
        }
        ByteBuffer bytes = sample.bytes();
        return sample.startsWith("BM") && bytes.limit() >= BMP_RESERVED + 4 && bytes.getInt(BMP_RESERVED) == 0
                ? Fit.CERTAIN
                : Fit.NONE;
    }

    @Override
    public Universe read(PatternInput input) throws IOException {
        Pattern cells = ImageCells.read(input.bytes(), input.progress());
        Rule rule = input.rule(null);
        return new Universe(Placement.onGrid(cells, rule.topology()), rule);
    }
}
