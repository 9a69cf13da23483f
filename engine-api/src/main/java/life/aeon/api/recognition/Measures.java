package life.aeon.api.recognition;

import java.util.Optional;

/**
 * Figures over all phases of a periodic pattern.
 *
 * @param width the greatest of any phase
 * @param height the greatest of any phase
 * @param mod the first generation that matches the start, allowing translation, rotation and reflection
 * @param symmetry that of a single phase, in apgsearch's notation: {@code C1}, {@code D2_+1}, {@code D8_4}
 * @param heat births and deaths a generation, on average
 * @param activity absent for a spaceship
 */
public record Measures(
        long minPopulation,
        long maxPopulation,
        double meanPopulation,
        long width,
        long height,
        long mod,
        String symmetry,
        double heat,
        Optional<Activity> activity) {
    /**
     * The cells of a pattern that stays in place.
     *
     * @param rotor those that change
     * @param stator those that are alive and never change
     * @param fullPeriodCells those whose own least period is the pattern's; none in a still life
     */
    public record Activity(long rotor, long stator, long fullPeriodCells) {
        public double volatility() {
            return (double) rotor / (rotor + stator);
        }

        public double strictVolatility() {
            return (double) fullPeriodCells / (rotor + stator);
        }
    }
}
