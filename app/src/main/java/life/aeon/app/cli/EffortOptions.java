package life.aeon.app.cli;

import java.math.BigInteger;
import java.time.Duration;
import life.aeon.api.recognition.Effort;

/** The options that say where an analysis gives up. */
final class EffortOptions {
    private BigInteger generations = Effort.DEFAULT.generations();
    private long seconds = Effort.DEFAULT.time().toSeconds();

    void declare(Syntax syntax) {
        syntax.option(
                "--max-generations N",
                BigInteger.class,
                given -> generations = given,
                "Look at most N generations ahead. Default: 2^24.");
        syntax.option("--max-seconds S", Long.class, given -> seconds = given, "Give up after S seconds. Default: 60.");
    }

    Effort effort() {
        UsageException.unless(generations.signum() > 0, "--max-generations must be at least 1");
        UsageException.unless(seconds > 0, "--max-seconds must be at least 1");
        return new Effort(generations, Duration.ofSeconds(seconds));
    }
}
