package dev.facedown.skull;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.table.Seat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Map<String, String> POSITIONS = Map.of(
            "opening",
            "2 resign",
            "adding",
            Openings.FLOWERS,
            "flipping",
            Openings.FLOWERS + "0 bid 3",
            "picking",
            Openings.HITS_ANOTHERS_SKULL,
            "lastChance",
            Openings.DOWN_TO_ONE,
            "lastDisc",
            Openings.DOWN_TO_ONE + "0 place lastChance; 1 place flower; 2 place flower; 0 bid 3",
            "over",
            "0 resign; 1 resign");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            over       | roundCalledOff                                        | the game is over
            opening    | discPlaced seat:0                                     | face is hidden
            opening    | discPlaced seat:2 disc:"flower"                       | player is out
            opening    | discPlaced seat:3 disc:"flower"                       | seats are 0 to 2
            opening    | discPlaced seat:0 disc:"lastChance"                   | not in hand
            flipping   | discPlaced seat:1 disc:"flower"                       | bidding has begun
            opening    | turnBegan seat:0 phase:"opening"                      | nothing to do
            opening    | turnBegan seat:0 phase:"adding"                       | nothing to do
            adding     | turnBegan seat:0 phase:"picking"                      | nothing to do
            adding     | turnBegan seat:0 phase:"over"                         | nothing to do
            flipping   | turnBegan seat:1 phase:"flipping"                     | nothing to do
            adding     | discPlaced seat:0 disc:"flower"; bidMade seat:0 count:4; turnBegan seat:0 phase:"flipping" | nothing to do
            flipping   | turnBegan seat:1 phase:"bidding"                      | nothing to do
            lastDisc   | discLost seat:0 disc:"skull" discsLeft:0; turnBegan seat:0 phase:"flipping" | nothing to do
            adding     | bidMade seat:0 count:0                                | out of range
            adding     | bidMade seat:0 count:4                                | out of range
            opening    | passed seat:2                                         | player is out
            opening    | roundStarted round:0 starter:0                        | count from 1
            opening    | roundStarted round:2 starter:2                        | player is out
            flipping   | challengeBegan challenger:1 bid:3                     | not the high bidder
            flipping   | discFlipped challenger:0 owner:0 disc:"flower"        | no face-down disc
            flipping   | discFlipped challenger:0 owner:1 disc:"skull"         | another disc
            picking    | discFlipped challenger:0 owner:2 disc:"flower"        | skull has been flipped
            flipping   | challengeSucceeded challenger:0 wins:2                | do not add up
            picking    | challengeFailed challenger:0 skullOwner:2             | was not flipped
            picking    | blindPicked picker:1 challenger:2 position:0          | not the high bidder
            picking    | discLost seat:0 disc:"lastChance" discsLeft:3         | not owned
            picking    | discLost seat:0 disc:"flower" discsLeft:2             | do not add up
            opening    | lastChanceGiven seat:0                                | with one disc
            lastChance | lastChanceGiven seat:0                                | is held
            lastChance | lastChanceReturned seat:1                             | does not hold
            lastDisc   | discLost seat:0 disc:"skull" discsLeft:0; roundStarted round:5 starter:1 | a hand is empty
            opening    | playerEliminated seat:2                               | player is out
            opening    | playerResigned seat:0; playerResigned seat:1          | nobody would remain
            opening    | playerResigned seat:0; playerEliminated seat:1        | nobody would remain
            opening    | starterNamed seat:0 starter:2                         | player is out
            opening    | gameEnded outcome:{"reason":"","placings":[1]}        | needs a placing
            """)
    void anEventThatThePiecesDoNotAllowIsRefused(String position, String events, String reason) {
        SkullState start = at(position);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> after(start, events))
                .withMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            flipping | challengeBegan challenger:0 bid:3
            picking  | challengeFailed challenger:0 skullOwner:1
            picking  | blindPicked picker:1 challenger:0 position:0
            adding   | starterNamed seat:0 starter:1
            adding   | roundCalledOff
            flipping | challengeSucceeded challenger:0 wins:1; challengeSucceeded challenger:0 wins:2; roundStarted round:2 starter:0
            adding   | playerResigned seat:1; playerResigned seat:2
            """)
    void nobodyIsAwaitedUntilALaterEventSaysWhoIs(String position, String event) {
        assertThat(at(position).awaiting()).hasSize(1);
        assertThat(after(at(position), event).awaiting()).isEmpty();
    }

    @Test
    void aReturnedLastChanceLeavesTheStackAndLaterComesBackToAHand() {
        SkullState returned = after(at("lastDisc"), "lastChanceReturned seat:0");
        assertThat(returned.view(Seat.of(0)).seat(Seat.of(0)).stack()).isEmpty();
        assertThat(after(returned, "lastChanceGiven seat:0").view(Seat.of(0)).hand())
                .containsExactly(Disc.LAST_CHANCE, Disc.SKULL);
    }

    private static SkullState at(String position) {
        return Skull.state(SkullSubject.game(3, "{\"lastChance\":true}")
                .play(POSITIONS.get(position))
                .table
                .save());
    }

    private static SkullState after(SkullState start, String events) {
        SkullState state = start;
        for (String event : events.split("; ", -1)) {
            String fields = event.replaceFirst("\\w+", "\"$0\"").replaceAll(" (\\w+):", ",\"$1\":");
            state = state.apply(Skull.json().readEvent("{\"type\":" + fields + "}"));
        }
        return state;
    }

    @Test
    void aSourceThatBreaksItsBoundWhenDrawingTheStarterIsNamed() {
        for (int draw : new int[] {-1, 3}) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Skull.start(3, SkullRules.standard(), bound -> draw))
                    .withMessageEndingWith("0 to 2");
        }
    }
}
