package life.aeon.formats.text;

import java.util.regex.Pattern;

/** What the lines of each notation look like, once {@link Lines#plain} has tidied them. */
public final class LineShapes {
    /** An apgcode, alone or as Catagolue's address has it, with the rule after a slash. */
    public static final Pattern APGCODE =
            Pattern.compile("(?:https?://\\S*/object/)?((?:x[spq]|yl|zz|ov)[0-9]*_[0-9a-zA-Z_]*+)(?:/([^\\s/]+)/?)?");

    private static final Pattern COORDINATES = Pattern.compile("[-+]?\\d++ +[-+]?\\d++");
    private static final Pattern DRAWN_IN_HASHES = Pattern.compile("#++\\.[#.]*+\\h*+|#{2,}+\\h*+");
    private static final Pattern CURSOR_MOVE = Pattern.compile("[0-9hjklubny]*+@!?|[0-9hjkl]*[hjkl]");

    /** The marks that people draw live cells with, blocks and bullets among them. */
    private static final String LIVE_MARKS = "*OoXx@#\u2588\u25a0\u25cf\u2022";

    private LineShapes() {}

    public static boolean isDeadMark(int c) {
        return c == '.' || c == ',' || c == 0xB7 || c == 0x25A1 || Lines.isSpace(c);
    }

    public static boolean isLiveMark(int c) {
        return LIVE_MARKS.indexOf(c) >= 0;
    }

    /** Whether the line starts with {@code !} or {@code #}, and is not a row drawn in hashes and dots. */
    public static boolean isComment(String line) {
        return line.startsWith("!")
                || (line.startsWith("#") && !DRAWN_IN_HASHES.matcher(line).matches());
    }

    /** Words, as against a row with a few unusual marks. */
    public static boolean isProse(String line) {
        return !isPictureRow(line)
                && line.chars().filter(Character::isLetter).distinct().count() >= 3;
    }

    static boolean isCoordinates(String line) {
        return COORDINATES.matcher(line).matches();
    }

    /** A dblife command, such as {@code 19k47h@!}. */
    public static boolean isCursorMove(String line) {
        return line.length() < 100 && CURSOR_MOVE.matcher(line).matches();
    }

    /** A row in the usual marks, or one in which dots outnumber whatever else is drawn. */
    public static boolean isPictureRow(String line) {
        int dots = 0;
        int strange = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '.') {
                dots++;
            } else if (!isDeadMark(c) && c != '$' && !isLiveMark(c)) {
                strange++;
            }
        }
        return strange <= dots;
    }

    /** A dblife row, such as {@code 23.O15.3O}. */
    static boolean isCountedRow(String line) {
        return line.chars().allMatch(c -> c == '.' || c == 'O' || c == '*' || Lines.isDigit(c))
                && line.chars().anyMatch(Lines::isDigit)
                && !Lines.isDigit(line.charAt(line.length() - 1));
    }

    /** Whether the text is RLE's tokens up to any {@code !}, with something among them that a picture would lack. */
    public static boolean isRleData(String text) {
        boolean counts = false;
        boolean rows = false;
        boolean letters = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '!') {
                return true;
            }
            boolean letter = c == 'b' || (c >= 'o' && c <= 'y') || (c >= 'A' && c <= 'X');
            if (!letter && !Lines.isDigit(c) && c != '$' && c != '.' && c != ' ') {
                return false;
            }
            counts |= Lines.isDigit(c);
            rows |= c == '$';
            letters |= letter && c != 'O';
        }
        return (rows && (letters || counts)) || (letters && text.matches("[0-9bo]*+") && !text.matches("o+"));
    }
}
