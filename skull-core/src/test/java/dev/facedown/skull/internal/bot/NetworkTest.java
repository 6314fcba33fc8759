package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class NetworkTest {

    @Test
    void theShippedWeightsTakeAtMostOneMebibyte() throws IOException {
        try (var data = StrongBot.class.getResourceAsStream("strong.bin")) {
            assertThat(data.readAllBytes().length).isBetween(1, 1 << 20);
        }
    }

    @Test
    void aStoredNetworkKeepsItsWeightsToWithinAPercentOfTheLargest() {
        Network network = new Network(9);
        network.row(7)[0] = -2;
        network.row(7)[5] = 0.3f;
        Network stored = Network.fromBytes(network.toBytes(), 9);
        float[] expected = new float[Network.HIDDEN_UNITS];
        expected[0] = -2;
        expected[5] = 0.3f;
        assertThat(stored.row(7)).containsExactly(expected, within(0.02f));
        assertThat(stored.row(8)).containsOnly(0);
    }

    @Test
    void dataOfTheWrongSizeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Network.fromBytes(new byte[5], 9))
                .withMessageContaining("has 5");
    }
}
