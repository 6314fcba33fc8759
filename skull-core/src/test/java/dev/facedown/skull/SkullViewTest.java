package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.suites.Script;
import dev.facedown.table.JsonException;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkullViewTest {
    /** Seat 1's stack is flower, skull, flower, and the top two are flipped. */
    private final Script<SkullCommand, SkullEvent, SkullView> game = game(3).play(Openings.FLOWERS + """
            0 place flower; 1 place skull; 2 place skull; 0 place flower; 1 place flower; 2 bid 1; 0 bid 8; 0 flip 1; 0 flip 1""");

    @Test
    void ownersSeeTheirWholeStackAndOthersWhatWasFlipped() {
        assertThat(game.view(1).seat(Seat.of(1)).stack())
                .map(Optional::orElseThrow)
                .containsExactly(FLOWER, SKULL, FLOWER);
        assertThat(game.view(2).seat(Seat.of(1)).stack())
                .containsExactly(Optional.empty(), Optional.of(SKULL), Optional.of(FLOWER));
        assertThat(game.view(1).seat(Seat.of(2)).stack()).containsExactly(Optional.empty(), Optional.empty());
        assertThat(game.view(2).hand()).containsExactly(FLOWER, FLOWER);
    }

    @Test
    void aSpectatorHoldsNothingAndMayDoNothing() {
        SkullView view = game.table.view(Viewer.spectator());
        assertThat(view.viewer()).isEqualTo(Viewer.spectator());
        assertThat(List.of(view.hand(), view.lost(), view.legalCommands())).allMatch(List::isEmpty);
        assertThat(view.check(new SkullCommand.Resign())).contains(Rejection.of(Rejection.NOT_AWAITED));
        assertThat(view.isOver()).isFalse();
        game.table.abort();
        assertThat(game.view(0).isOver()).isTrue();
    }

    @Test
    void viewsAndPlayersAreEqualByValueAndPrintWhatIsPublic() {
        SkullView flower = game(3).play("0 place flower").view(0);
        SkullView skull = game(3).play("0 place skull").view(0);
        assertThat(flower)
                .isNotEqualTo(skull)
                .isNotEqualTo(game(3).play("0 place flower").view(1))
                .hasSameHashCodeAs(skull);
        assertThat(flower.seats())
                .doesNotHaveDuplicates()
                .isEqualTo(game(3).play("0 place flower").view(0).seats());
        assertThat(flower.seat(Seat.of(0))).isNotEqualTo(skull.seat(Seat.of(0))).isNotEqualTo(flower.seat(Seat.of(1)));
        assertThat(skull).hasToString("SkullView[for seat 0, round 1, OPENING, awaiting [seat 1, seat 2]]");
        assertThat(skull.seat(Seat.of(0))).hasToString("Player[seat 0, IN, discs=4, placed=1, wins=0]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "discs":4            | "discs":5                       | discs do not add up
            "discs":4            | "discs":2                       | discs do not add up
            "flipped":3          | "flipped":4                     | more discs are flipped
            "flipped":3          | "flipped":-1                    | more discs are flipped
            "wins":0             | "wins":6                        | wins are out of range
            "wins":0             | "wins":-1                       | wins are out of range
            "wins":0             | "wins":0,"exit":3               | exit is out of range
            "count":8            | "count":1                       | bids must rise
            "count":8            | "count":49                      | bids must rise
            "phase":"picking"    | "phase":"opening"               | phase does not fit
            "phase":"picking"    | "phase":"adding"                | phase does not fit
            "phase":"picking"    | "phase":"bidding"               | phase does not fit
            "phase":"picking"    | "phase":"flipping"              | phase does not fit
            "phase":"picking"    | "phase":"discarding"            | phase does not fit
            "phase":"picking"    | "phase":"naming"                | phase does not fit
            "phase":"picking"    | "phase":"over"                  | phase does not fit
            "viewer":2           | "viewer":3                      | seats are 0 to 2
            "viewer":2           | "viewer":1                      | seats do not fit
            "lost":[]            | "lost":["flower"]               | seats do not fit
            "lost":[]            | "lost":["flower","flower","flower","flower","flower","flower","flower","flower","skull"] | seats do not fit
            "lost":[]            | "lost":[],"outcome":{"reason":"","placings":[1]} | goes with the end
            """)
    void aViewThatNoBoardCouldHoldIsRefused(String from, String to, String reason) {
        String json = Skull.json().writeView(game.view(2)).replace(from, to);
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> Skull.json().readView(json))
                .withMessageContaining(reason);
    }
}
