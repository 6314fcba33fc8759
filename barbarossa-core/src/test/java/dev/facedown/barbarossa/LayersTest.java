package dev.facedown.barbarossa;

import dev.facedown.testkit.Layers;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return Stream.concat(
                Layers.check(Barbarossa.class, Layers.ofAnyJar()),
                Layers.check(Barbarossa.class, Layers.ofGame(Barbarossa.class)));
    }
}
