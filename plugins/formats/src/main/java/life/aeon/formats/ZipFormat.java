package life.aeon.formats;

import com.google.auto.service.AutoService;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import life.aeon.api.Universe;
import life.aeon.api.format.PatternFormat;
import life.aeon.api.format.PatternInput;
import life.aeon.api.format.Sample;

/** A zip of a pattern with the rules that it needs. Nothing is unpacked to the disk, and scripts are never run. */
@AutoService(PatternFormat.class)
public final class ZipFormat implements PatternFormat {
    @Override
    public String id() {
        return "zip";
    }

    @Override
    public List<String> fileExtensions() {
        return List.of("zip");
    }

    @Override
    public Fit fit(Sample sample) {
        return sample.startsWith("PK\3\4") || sample.startsWith("PK\5\6") ? Fit.CERTAIN : Fit.NONE;
    }

    @Override
    public Universe read(PatternInput input) throws IOException {
        ZipMembers members = ZipMembers.read(input.bytes());
        String name = input.memberName().orElseGet(() -> members.onlyPattern(input.aeon()));
        return input.readMember(name, new ByteArrayInputStream(members.bytes(name)), members.rulesFor(name));
    }
}
