package life.aeon.rules;

import com.google.common.base.Ascii;
import java.util.Optional;

/** The names by which people know some rules. Case, spaces and punctuation do not matter. */
final class CommonNames {
    private CommonNames() {}

    static Optional<String> spelling(String name) {
        String key = Ascii.toLowerCase(name).replace("&", "and").replaceAll("[-_ '’]", "");
        return Optional.ofNullable(
                switch (key) {
                    case "conway", "conwaylife", "conwayslife", "gameoflife", "conwaysgameoflife" -> "B3/S23";
                    case "highlife" -> "B36/S23";
                    case "dayandnight", "daynight" -> "B3678/S34678";
                    case "seeds" -> "B2/S";
                    case "lifewithoutdeath" -> "B3/S012345678";
                    case "replicator" -> "B1357/S1357";
                    case "diamoeba" -> "B35678/S5678";
                    case "maze" -> "B3/S12345";
                    case "morley", "move" -> "B368/S245";
                    case "2x2" -> "B36/S125";
                    case "34life" -> "B34/S34";
                    case "drylife" -> "B37/S23";
                    case "pedestrianlife" -> "B38/S23";
                    case "tlife" -> "B3/S2-i34q";
                    case "justfriends" -> "B2-a/S12";
                    case "starwars" -> "345/2/4";
                    default -> null;
                });
    }
}
