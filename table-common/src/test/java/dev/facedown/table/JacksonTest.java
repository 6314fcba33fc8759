package dev.facedown.table;

import static dev.facedown.suites.SerialisersContract.JACKSON_2;
import static dev.facedown.suites.SerialisersContract.JACKSON_3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice;
import dev.facedown.suites.SerialisersContract;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class JacksonTest {
    @Test
    void aSeatIsItsNumberAndNothingElse() throws IOException {
        assertThat(JACKSON_2.readValue("2", Seat.class))
                .isEqualTo(JACKSON_3.readValue("2", Seat.class))
                .isEqualTo(Seat.of(2));
        for (String text : List.of("-1", "1.5", "\"1\"", "{}", "[1]")) {
            assertThatThrownBy(() -> JACKSON_2.readValue(text, Seat.class)).hasMessageContaining("seat");
            assertThatThrownBy(() -> JACKSON_3.readValue(text, Seat.class)).hasMessageContaining("seat");
        }
    }

    @Test
    void aMessageKeepsItsOwnEscapes() throws IOException {
        SerialisersContract.assertWrites(
                Message.of("key", "a\nb", List.of(Seat.of(1), 2), Message.of("inner")),
                "{\"key\":\"key\",\"arguments\":[\"a\\u000ab\",[{\"seat\":1},2],{\"key\":\"inner\",\"arguments\":[]}]}");
    }

    @Test
    void aRequestAndAButtonAreRefusedAndNotWrittenAsEmpty() {
        SerialisersContract.assertJacksonRefuses(Request.of(Seat.of(0), new Dice.Roll()));
        SerialisersContract.assertJacksonRefuses(Button.sending(Message.of("key"), new Dice.Roll()));
    }
}
