package dev.facedown.barbarossa.bot;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BrokenRandomSourceTest {

    @Test
    void botsAndDealingRefuseADrawOutOfRangeAsTheGameDoes() {
        RandomSource broken = bound -> bound;
        var view = Barbarossa.start(3, BarbarossaRules.standard(), broken).view(Seat.of(0));
        List<ThrowingCallable> uses = List.of(
                () -> BarbarossaBots.random(broken).choose(view),
                () -> BarbarossaBots.casual(broken).choose(view),
                () -> TopicList.standard().deal(1, broken));
        uses.forEach(use -> assertThatIllegalStateException().isThrownBy(use).withMessageContaining("random source"));
    }
}
