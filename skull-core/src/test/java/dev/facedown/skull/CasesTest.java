package dev.facedown.skull;

import dev.facedown.suites.Script;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CasesTest {

    @TestFactory
    Stream<DynamicTest> smallGamesHaveTheirRightOutcomes() {
        return Script.cases("src/test/resources/cases.txt", SkullSubject::game);
    }
}
