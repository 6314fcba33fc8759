package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.testkit.Api;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("SameNameButDifferent") // Each type stands twice, as two releases have it.
class ApiTest {

    static final class Old {
        public enum Suit {
            RED
        }

        public sealed interface Move {}

        public record Bid(int count) implements Move {}

        public interface View {
            int score();
        }

        private Old() {}
    }

    static final class New {
        public enum Suit {
            RED,
            BLUE
        }

        public sealed interface Move {}

        public record Bid(int count, int stake) implements Move {}

        public record Pass() implements Move {}

        public interface View {
            int score();

            int gems();
        }

        private New() {}
    }

    private static List<String> breaks(Class<?> old, Class<?> now) {
        return Api.breaks(lines(old), lines(now));
    }

    private static List<String> lines(Class<?> type) {
        return Api.lines(type).stream()
                .map(line -> line.replaceAll("ApiTest\\$(Old|New)\\$", ""))
                .toList();
    }

    @Test
    void programsWrittenForTheReleaseKeepWorking() {
        Api.assertCompatible(Table.class);
    }

    @Test
    void aNewCaseOrComponentCountsAsABreakButANewAccessorDoesNot() {
        assertThat(breaks(Old.Suit.class, New.Suit.class)).containsExactly("Suit: constants [RED]");
        assertThat(breaks(Old.Move.class, New.Move.class)).containsExactly("Move: permits Bid");
        assertThat(breaks(Old.Bid.class, New.Bid.class)).contains("Bid: components [count]");
        assertThat(breaks(Old.View.class, New.View.class)).isEmpty();
        assertThat(breaks(New.View.class, Old.View.class)).containsExactly("View: public abstract int gems()");
    }
}
