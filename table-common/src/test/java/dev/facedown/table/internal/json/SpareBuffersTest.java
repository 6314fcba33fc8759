package dev.facedown.table.internal.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.json.Codecs;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpareBuffersTest {
    @Test
    void aBufferThatIsKeptHoldsNothingOfItsDocument() {
        Codecs.STRING.list().write(List.of("an insult ".repeat(100)));
        assertThat(SpareBuffers.take()).hasSizeGreaterThan(1000).containsOnly('\0');
    }
}
