package life.aeon.api.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.util.Optional;
import life.aeon.api.Aeon;
import life.aeon.api.Progress;
import life.aeon.api.Universe;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleSource;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * One input, as a format sees it: decompressed, limited in size, and reporting progress and heeding cancellation as it
 * is read. It is read once, by one thread, through either {@link #bytes} or {@link #text}.
 */
public final class PatternInput {
    private final Loader loader;
    private final @Nullable String memberName;
    private final Sample sample;
    private final InputStream bytes;
    private @Nullable String ownSpelling;

    PatternInput(Loader loader, InputStream in, @Nullable String memberName) throws IOException {
        byte[] head = in.readNBytes(Sample.MAX_BYTES);
        this.loader = loader;
        this.memberName = memberName;
        sample = Sample.of(head);
        bytes = new SequenceInputStream(new ByteArrayInputStream(head), CloseShieldInputStream.wrap(in));
    }

    /** The sample that {@link PatternFormat#fit} saw. */
    public Sample sample() {
        return sample;
    }

    /** The whole input, from its first byte. Unbuffered. */
    public InputStream bytes() {
        return bytes;
    }

    /** The whole input as {@link TextDecoding} reads it. */
    public Reader text() throws IOException {
        return TextDecoding.reader(bytes);
    }

    public Aeon aeon() {
        return loader.aeon();
    }

    /** For work that goes on long after the last byte has been read. */
    public Progress progress() {
        return loader.progress();
    }

    /**
     * The rule to use: the user's override, or else the one that the input names, or else the default.
     *
     * @param spelling the rule as the input gives it; null if it gives none
     */
    public Rule rule(@Nullable String spelling) {
        ownSpelling = spelling;
        return loader.rule(spelling);
    }

    /** As {@link #rule(String)}, for an input that carries {@code .rule} text of its own. */
    public Rule rule(@Nullable String spelling, RuleSource carried) {
        ownSpelling = spelling;
        return loader.withSource(carried).rule(spelling);
    }

    /** The rule that the input named, if it did and that rule is installed. */
    Optional<Rule> ownRule() {
        return Optional.ofNullable(ownSpelling).flatMap(loader::namedRule);
    }

    /** For an archive: the member that the user asked for, with slashes between its folders. */
    public Optional<String> memberName() {
        return Optional.ofNullable(memberName);
    }

    /** For an archive: reads one member, of any format, with the rules that the archive carries. */
    public Universe readMember(String name, InputStream member, RuleSource carried) {
        return loader.withSource(carried).load(name, member, 0, null);
    }
}
