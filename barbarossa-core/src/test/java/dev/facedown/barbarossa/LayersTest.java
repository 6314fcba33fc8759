package dev.facedown.barbarossa;

import dev.facedown.suites.JarRules;
import dev.facedown.suites.Layers;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return JarRules.check(
                Barbarossa.class,
                Layers.ofGame(
                        Barbarossa.class.getPackageName(),
                        Barbarossa.class,
                        BarbarossaGame.class,
                        BarbarossaJson.class,
                        BarbarossaState.class,
                        BarbarossaView.class,
                        Standing.class,
                        Sculpture.class,
                        Question.class,
                        Clue.class,
                        Attempt.class,
                        Choice.class,
                        Clay.class,
                        WrappedList.class));
    }
}
