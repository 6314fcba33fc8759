package dev.facedown.skull;

import dev.facedown.suites.JarRules;
import dev.facedown.suites.Layers;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return JarRules.check(
                Skull.class,
                Layers.ofGame(
                        Skull.class.getPackageName(),
                        Skull.class,
                        SkullGame.class,
                        SkullJson.class,
                        SkullPosition.class,
                        SkullState.class,
                        SkullView.class));
    }
}
