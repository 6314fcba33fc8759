package dev.facedown.skull.bot;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.skull.SkullSubject;
import dev.facedown.suites.Script;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BrokenRandomSourceTest {

    @Test
    void botsAndTheSamplerRefuseADrawOutOfRangeAsTheGameDoes() {
        RandomSource broken = bound -> bound;
        var game = new Script<>(new SkullSubject(), 4, "{}").play("1 place flower");
        var view = game.view(0);
        var seen = game.table.updatesSince(Seat.of(0), -1).stream()
                .flatMap(update -> update.events().stream())
                .toList();
        List<ThrowingCallable> uses = List.of(
                () -> SkullBots.random(broken).choose(view),
                () -> SkullBots.casual(broken).choose(view),
                () -> SkullBots.strong(broken).choose(view),
                () -> SkullSampler.sample(view, seen, broken));
        uses.forEach(use -> assertThatIllegalStateException().isThrownBy(use).withMessageContaining("random source"));
    }
}
