package life.aeon.app.cli;

import java.math.BigInteger;
import java.time.Duration;
import life.aeon.api.recognition.Effort;
import picocli.CommandLine.Option;

/** The options that say where an analysis gives up. */
final class EffortOptions {
    @Option(
            names = "--max-generations",
            paramLabel = "N",
            description = "Look at most N generations ahead. Default: 2^24.")
    private BigInteger generations = Effort.DEFAULT.generations();

    @Option(names = "--max-seconds", paramLabel = "S", description = "Give up after S seconds. Default: 60.")
    private long seconds = Effort.DEFAULT.time().toSeconds();

    Effort effort() {
        UsageException.unless(generations.signum() > 0, "--max-generations must be at least 1");
        UsageException.unless(seconds > 0, "--max-seconds must be at least 1");
        return new Effort(generations, Duration.ofSeconds(seconds));
    }
}
