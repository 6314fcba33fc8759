package dev.facedown.barbarossa;

import dev.facedown.testkit.JarRules;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return JarRules.check(Barbarossa.class, List.of());
    }
}
