package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.facedown.dice.Dice;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.dice.DiceGame;
import dev.facedown.dice.DiceType;
import dev.facedown.suites.Forgery;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClaimantsTest {
    private static final GameType<Command, Event, View> DICE = new DiceType();

    /** Seat 0 starts, and the first claimant wins. */
    private static final RandomSource FIRST = bound -> 0;

    private final Table<Command, Event, View> table =
            DiceGame.rolling(DICE.table(4, "{}").random(FIRST));

    private String claim(int... seats) {
        table.submitTogether(IntStream.of(seats)
                .mapToObj(seat -> Request.of(Seat.of(seat), new Dice.Claim()))
                .toList());
        return table.save();
    }

    private static String forged(String save, String old, String replacement) {
        assertThat(save).contains(old);
        return Forgery.withFreshChecksums(save.replace(old, replacement).lines().toList());
    }

    @Test
    void theLineNamesTheLegalClaimantsInOrderAndKeepsThemThroughCatchUpAndErasure() {
        var follower = DiceGame.restore(table.save());
        String save = claim(3, 0, 1);
        assertThat(save.lines()).last().asString().contains("\"claimants\":[1,3],", "\"draws\":1", "\"seat\":1");

        follower.catchUp(save.lines().toList());
        follower.catchUp(
                DiceGame.erase(Save.of(save), Seat.of(0)).text().lines().toList());

        assertThat(follower.save()).contains("\"claimants\":[1,3],", "\"erased\"");
        assertThat(DICE.audit(follower.save(), FIRST)).isEmpty();
    }

    @Test
    void aLoneLegalClaimNamesNobody() {
        assertThat(claim(0, 2)).contains("claimed").doesNotContain("claimants");
    }

    @Test
    void aListThatNoTableWritesIsRefusedByARestoreAndNamedByAnAudit() {
        String save = claim(1, 3);
        for (String list : List.of("[1]", "[2,3]", "[3,1]", "[1,1]", "[1,4]", "[1,-1]", "1")) {
            String forged = forged(save, "\"claimants\":[1,3]", "\"claimants\":" + list);
            assertThatExceptionOfType(SaveException.class).isThrownBy(() -> DICE.restore(forged));
            assertThat(DICE.audit(forged, FIRST)).as(list).hasValue(5);
        }
        String timeOut = forged(save, "\"command\":{\"type\":\"claim\"}", "\"timedOut\":true");
        assertThatExceptionOfType(SaveException.class)
                .isThrownBy(() -> DICE.restore(timeOut))
                .withMessageContaining("claimants");
    }

    @Test
    void theDrawMustChooseTheWinnerFromSeatsInPlay() {
        table.submit(Seat.of(3), new Dice.Resign()).orThrow();
        String save = claim(1, 2);

        assertThat(DICE.audit(forged(save, "\"claimants\":[1,2]", "\"claimants\":[0,1]"), FIRST))
                .hasValue(6);
        assertThat(DICE.audit(forged(save, "\"claimants\":[1,2]", "\"claimants\":[1,3]"), FIRST))
                .hasValue(6);
    }

    @Test
    void anOldLineNeedsAWinnerWhomSomeListOfClaimantsWouldGive() {
        String save = claim(3).replace("\"format\":3", "\"format\":2");
        String claimed = "\"events\":[{\"seat\":3,\"type\":\"claimed\"}]";
        String drawn = forged(save, "\"draws\":0," + claimed, "\"draws\":1," + claimed);

        // The last seat cannot be the first of several.
        assertThat(DICE.audit(drawn, FIRST)).hasValue(5);
        assertThat(DICE.audit(drawn, RandomSource.scripted(0, 1))).isEmpty();
    }

    @Test
    void anOldGameMustNameItsClaimantsAfterAnErasuresLine() {
        table.catchUp(
                DiceGame.erase(Save.of(table.save()), Seat.of(0)).text().lines().toList());
        String old = claim(1, 2).replace("\"format\":3", "\"format\":2");

        assertThat(DICE.audit(forged(old, "\"claimants\":[1,2],", ""), FIRST)).hasValue(6);
    }
}
