package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final Rejection LOW = Rejection.of("low").with("word", "w").with("min", 2);

    private static List<Object> distinctValues() {
        return List.of(
                Seat.of(16),
                Seat.of(17),
                Rejection.of("low"),
                Rejection.of("high"),
                Rejection.of("low").with("min", 2),
                Outcome.of("goal", List.of(1, 2)),
                Outcome.of("goal", List.of(2, 1)),
                Outcome.of("pegs", List.of(2, 1)),
                Result.accepted(1, List.of("a"), false),
                Result.accepted(1, List.of("a"), true),
                Result.accepted(2, List.of("a"), true),
                Result.accepted(2, List.of("b"), true),
                Result.rejected(LOW),
                Result.rejected(Rejection.of("high")),
                Step.played("s", List.of("a")),
                Step.played("t", List.of("a")),
                Step.played("t", List.of("b")),
                Step.rejected(LOW),
                Step.rejected(Rejection.of("high")));
    }

    @Test
    void valuesAreEqualExactlyWhenTheirPartsAre() {
        List<Object> values = distinctValues();
        List<Object> copies = distinctValues();
        for (int i = 0; i < values.size(); i++) {
            for (int j = 0; j < values.size(); j++) {
                assertThat(values.get(i).equals(copies.get(j)))
                        .as("%s and %s", values.get(i), copies.get(j))
                        .isEqualTo(i == j);
            }
            assertThat(values.get(i)).hasSameHashCodeAs(copies.get(i));
        }
        assertThat(values.stream().map(Object::hashCode).distinct()).hasSizeGreaterThan(values.size() - 4);
    }

    @Test
    void valuesPrintTheirPublicParts() {
        assertThat(List.of(
                        Viewer.spectator(),
                        Request.of(Seat.of(1), "go").withId("hidden"),
                        Outcome.of("goal", List.of(1)),
                        Result.accepted(1, List.of("a"), false),
                        Result.accepted(1, List.of("a"), true),
                        Result.rejected(LOW),
                        Step.played("hidden", List.of("a")),
                        Step.rejected(Rejection.of("high"))))
                .map(Object::toString)
                .containsExactly(
                        "spectator",
                        "Request[seat 1, go]",
                        "Outcome[goal, placings=[1]]",
                        "Accepted[version 1, [a]]",
                        "Repeated[version 1, [a]]",
                        "Rejected[low{min=2, word=w}]",
                        "Played[a]",
                        "Rejected[high]");
    }

    @Test
    void insistingOnARejectedCommandThrowsItsReason() {
        for (Supplier<?> insist : List.<Supplier<?>>of(Result.rejected(LOW)::orThrow, Step.rejected(LOW)::orThrow)) {
            assertThatIllegalStateException().isThrownBy(insist::get).withMessageContaining("low{min=2");
        }
    }

    @Test
    void aTieSharesAPlacingAndSkipsTheNext() {
        List<Integer> scores = List.of(3, 9, 1, 9, 3);
        Outcome outcome = Outcome.ranked("goal", 5, Comparator.comparing(seat -> -scores.get(seat.index())));
        assertThat(outcome.placings()).containsExactly(3, 1, 5, 1, 3);
        assertThat(outcome.winners()).containsExactly(Seat.of(1), Seat.of(3));
    }

    @Test
    void impossibleSeatsAndPlacingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Seat.of(-1));
        for (List<Integer> placings : List.of(List.of(2, 2), List.of(1, 3), List.of(1, 0))) {
            assertThatIllegalArgumentException().isThrownBy(() -> Outcome.of("goal", placings));
        }
    }
}
