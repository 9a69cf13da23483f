package life.aeon.api.recognition;

import static org.junit.jupiter.api.Assertions.assertEquals;

import life.aeon.api.pattern.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4   | 1  | 1    | c/4 diagonal       | south-east
            4   | -2 | 0    | c/2 orthogonal     | west
            270 | 0  | -102 | 17c/45 orthogonal  | north
            6   | -1 | 2    | (2,1)c/6           | south-west
            158 | 46 | -10  | (23,5)c/79         | north-east
            1   | 1  | 0    | c orthogonal       | east
            3   | 0  | 0    | stationary         | ''
            """)
    void speaksAsLifeUsersDo(long period, long dx, long dy, String velocity, String heading) {
        assertEquals(velocity, Motion.of(period, dx, dy).velocity());
        assertEquals(heading, Motion.of(period, dx, dy).heading());
    }

    @Test
    void turnsAsCellsDo() {
        for (Symmetry symmetry : Symmetry.values()) {
            assertEquals(
                    Motion.of(6, symmetry.mapX(2, 1), symmetry.mapY(2, 1)),
                    Motion.of(6, 2, 1).transform(symmetry));
        }
    }
}
