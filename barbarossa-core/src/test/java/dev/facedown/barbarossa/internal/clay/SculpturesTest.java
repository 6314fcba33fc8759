package dev.facedown.barbarossa.internal.clay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.table.RandomSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SculpturesTest {
    private static final String CONE = "clay1 c100,130,30,50,180 o100,70,35,35,0";
    private static final Sculptures TWO =
            Sculptures.parse(List.of("# Food", "", "ice cream | " + CONE, "egg   | clay1 o99,99,40,60,0"));

    @Test
    void namesComeInTheFilesOrderAndMatchExactly() {
        assertThat(TWO.names()).containsExactly("ice cream", "egg");
        assertThat(TWO.has("egg")).isTrue();
        assertThat(TWO.has("Egg")).isFalse();
    }

    @Test
    void sculptingVariesThePlainShape() {
        Shape varied = Variation.of(Shape.read(CONE).orElseThrow(), RandomSource.seeded(3));

        assertThat(TWO.plain("ice cream")).hasValue(CONE);
        assertThat(TWO.sculpt("ice cream", RandomSource.seeded(3))).hasValue(varied.text());
    }

    @Test
    void anUnknownNameGivesNothingAndTakesNoDraw() {
        assertThat(TWO.sculpt("anvil", RandomSource.scripted())).isEmpty();
        assertThat(TWO.plain("anvil")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"egg", "egg | an oval", "| " + CONE, CONE, "ice cream | " + CONE})
    void aBadLineIsRefusedByItsNumber(String line) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sculptures.parse(List.of("ice cream | " + CONE, line)))
                .withMessageStartingWith("sculptures, line 2: ");
    }
}
