package life.aeon.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static life.aeon.rules.Fixtures.AEON;
import static life.aeon.rules.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import life.aeon.api.rule.Lattice;
import life.aeon.api.rule.Rule;
import life.aeon.api.rule.RuleFamily;
import life.aeon.testkit.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            b3/s23                        | B3/S23
            S23/B36                       | B36/S23
            B63S32                        | B36/S23
            B3 / S23                      | B3/S23
            b3_s23                        | B3/S23
            23/36                         | B36/S23
            S3/B23                        | B23/S3
            B3/23                         | B3/S23
            3/B23                         | B23/S3
            B234                          | B234/S
            S23                           | B/S23
            /2                            | B2/S
            23/                           | B/S23
            B33/S223                      | B3/S23
            life                          | B3/S23
            :T10                          | B3/S23:T10,10
            HIGHLIFE                      | B36/S23
            Day & Night                   | B3678/S34678
            Conway's Life                 | B3/S23
            b2/s34h                       | B2/S34H
            B31/S210v                     | B13/S012V
            B2cekin/S12                   | B2-a/S12
            B2ec2a/S                      | B2ace/S
            B2-ace/S1ce                   | B2ikn/S1
            B3/S4aceijkn                  | B3/S4aceijkn
            B3/S4aceijknq                 | B3/S4-rtwyz
            w110                          | W110
            MAPQbcO7v==                   | MAPQbcO7g
            MAPQbcO7g==/5                 | MAPQbcO7g/5
            B2/S345/C4                    | 345/2/4
            B2/S345/4                     | 345/2/4
            g4b2s345                      | 345/2/4
            Star Wars                     | 345/2/4
            //6                           | //6
            B23456/S2456/8H               | 2456/23456/8H
            23/3/a40                      | B3/S23/A40
            23/3history                   | LifeHistory
            lifesuper:t20                 | LifeSuper:T20,20
            HighLifeHistory               | B36/S23History
            B2/S34HInvestigator           | B2/S34HInvestigator
            wireworld                     | WireWorld
            Brian's Brain                 | BriansBrain
            5,34,45,34,58                 | R5,C0,M1,S34..58,B34..45,NM
            r5,c2,s33-57,b34-45,nm        | R5,C0,S33-57,B34-45
            R2,C1,S12,5-7,8,B6,5,NH       | R2,C0,S5-8,12,B5-6,NH
            R2,C3,S,B3,N@8d1893           | R2,C3,S,B3,N@8D1893
            R5,C0,S33-57,B34-45:T3,40     | R5,C0,S33-57,B34-45:T10,40
            R3,C0,S3-5,B4-5,NL:P5,0       | R3,C0,S3-5,B4-5,NL:P12,0
            """)
    void reachesAStableCanonicalName(String spelling, String canonical) {
        Rule rule = AEON.rule(spelling);
        assertEquals(canonical, rule.name());
        assertEquals(rule, AEON.rule(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                            | needs a name
            B39/S23                       | the count 9
            B5/S2V                        | the count 5
            B1a/S                         | the letter a does not exist for the count 1
            B2a/S3H                       | do not combine with H
            B3/B2                         | one B part
            B3/S23/x                      | no known notation
            B3/S23:Q10                    | no grid topology Q
            MAPAAAA                       | 86, 22 or 6
            W31                           | even number
            23/3/257                      | 2 to 256 states
            23/03/4                       | B0
            B3/S23/A256                   | from 1 to 255
            B03/S23History                | alternates
            R501,C0,S1,B1                 | from 1 to 500
            R2,C0,S30,B1                  | above this neighbourhood
            R2,C0,S9-3,B1                 | backwards
            R2,C0,S3,B1,NQ                | N is followed by
            R1,C0,S3,B1,NW123             | 9 or 18 digits
            R2,C3,S3,B0                   | two states
            R2,C0,S3,B1:K20,20            | only on a plane
            JvN29                         | not built in
            NoSuchRule                    | put NoSuchRule.rule
            """)
    void namesTheCauseOfARefusal(String spelling, String cause) {
        assertRefused(cause, () -> AEON.rule(spelling));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B3/S23                        | SQUARE
            B2/S34HHistory                | HEXAGONAL
            34/2/3H                       | HEXAGONAL
            R3,C0,S2-4,B3,N3              | HEXAGONAL
            R1,C0,S3-5,B4-5,NL            | TRIANGULAR
            """)
    void knowsItsLattice(String name, Lattice lattice) {
        assertEquals(lattice, AEON.rule(name).appearance().lattice());
    }

    private static Stream<String> examples() {
        return AEON.extensions(RuleFamily.class).stream().flatMap(family -> family.examples().stream());
    }

    @Test
    void everyExampleIsCanonical() {
        examples().forEach(name -> assertEquals(name, AEON.rule(name).name()));
    }

    @Test
    void aDamagedNameIsRefusedOrHasAStableCanonicalForm() {
        List<byte[]> names = Stream.concat(
                        examples(),
                        Stream.of(
                                "B017/S01:K20*+1,18",
                                "MAPFAMgVwhXAP4AP4B+gH4A6A/3:T0,9",
                                "MAPQbcO7g==Super",
                                "2,7,9,6,10:T30+5,20",
                                "R1,C3,S3-7,B5-6,NW123401923,012L",
                                "R2,C0,S2-3,B0,3,N@8D1893H:P9"))
                .map(name -> name.getBytes(ISO_8859_1))
                .toList();
        Fuzzer.fuzz(names, 4000, 1, bytes -> {
            Rule rule = AEON.rule(new String(bytes, ISO_8859_1));
            assertEquals(rule, AEON.rule(rule.name()));
        });
    }
}
