package dev.facedown.skull;

import dev.facedown.testkit.Layers;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return Stream.concat(
                Layers.check(Skull.class, Layers.ofAnyJar()), Layers.check(Skull.class, Layers.ofGame(Skull.class)));
    }
}
