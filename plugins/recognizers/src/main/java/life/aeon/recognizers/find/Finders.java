package life.aeon.recognizers.find;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import life.aeon.api.AeonException;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.pattern.Box;
import life.aeon.api.pattern.Pattern;
import life.aeon.api.recognition.Matches;
import life.aeon.recognizers.census.Surveyor;
import life.aeon.recognizers.shape.Patch;

/** Prepares searches under one rule and keeps the recent ones, since labels ask the same of every frame. */
public final class Finders {
    /** The widest and tallest pattern that can be sought. */
    public static final int MAX_SPAN = 2048;

    private final Surveyor surveyor;
    private final Cache<Pattern, Model> models =
            CacheBuilder.newBuilder().maximumSize(1024).build();
    private final Cache<List<Object>, Finder> finders =
            CacheBuilder.newBuilder().maximumSize(8).build();

    public Finders(Surveyor surveyor) {
        this.surveyor = surveyor;
    }

    public static boolean canSeek(Pattern model) {
        return model.bounds()
                .filter(box -> box.width().max(box.height()).compareTo(BigInteger.valueOf(MAX_SPAN)) <= 0)
                .isPresent();
    }

    /** The occurrences of the models, each named by its key. */
    public Matches find(
            Universe universe, Map<String, Pattern> sought, boolean allPhases, int margin, Progress progress) {
        int parities = surveyor.rule().steps().size();
        int parity = universe.generation().testBit(0) ? parities - 1 : 0;
        List<Object> key = List.of(Map.copyOf(sought), allPhases, margin, parity);
        Finder finder = finders.getIfPresent(key);
        if (finder == null) {
            Map<String, Model> prepared = new LinkedHashMap<>();
            sought.forEach((name, cells) -> prepared.put(name, model(cells, allPhases, progress)));
            finder = new Finder(prepared, surveyor.geometry().symmetries(), parities, parity, margin);
            finders.put(key, finder);
        }
        return finder.find(universe.pattern(), progress);
    }

    private Model model(Pattern pattern, boolean allPhases, Progress progress) {
        if (!canSeek(pattern)) {
            Box box = pattern.bounds().orElseThrow(() -> new AeonException("the pattern to find has no live cell"));
            throw new AeonException("the pattern to find is " + box.width() + " by " + box.height()
                    + " cells, and the limit is " + MAX_SPAN + " each way");
        }
        Pattern cells = pattern.atOrigin();
        if (!allPhases || surveyor.geometry().triangular()) {
            return Model.still(Patch.of(cells));
        }
        Model model = models.getIfPresent(cells);
        if (model == null) {
            model = surveyor.withSeparator(separator -> ModelPhases.of(Patch.of(cells), separator, progress));
            models.put(cells, model);
        }
        return model;
    }
}
