package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.embedding.FairDice.Published;
import dev.facedown.examples.embedding.highroll.HighRollType;
import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairDiceTest {
    private static final String SECRET = "the secret of the host";
    private static final List<String> WORDS = List.of("ann", "bob", "cho");
    private static final List<String> HASHES =
            WORDS.stream().map(FairDice::hash).toList();
    private static final SkullCommand FLOWER = new Place(Disc.FLOWER);

    private static Table<SkullCommand, SkullEvent, SkullView> table(RandomSource source) {
        return Skull.table(3, SkullRules.standard()).random(source).open();
    }

    private static Optional<String> fault(
            String secret, List<String> words, String save, Table<?, SkullEvent, SkullView> played) {
        return FairDice.fault(
                new Published(FairDice.hash(SECRET), HASHES, words, secret, save), played.updatesSince(Seat.of(0), -1));
    }

    @Test
    void aWholeHonestGameIsVerifiedAndTheNextHasAnotherSecret() {
        List<Update<SkullEvent, SkullView>> seen = new ArrayList<>();
        Published game = FairDice.play(seen);

        assertThat(Skull.restore(game.save()).open().isOver()).isTrue();
        assertThat(FairDice.fault(game, seen)).isEmpty();
        assertThat(FairDice.play(new ArrayList<>()).secret()).isNotEqualTo(game.secret());
    }

    @Test
    void nobodyCanSwapASecretOrAWord() {
        var table = table(FairDice.source(SECRET, WORDS));

        assertThat(fault(SECRET, WORDS, table.save(), table)).isEmpty();
        assertThat(fault(SECRET + "!", WORDS, table.save(), table).orElseThrow())
                .contains("hash");
        assertThat(fault(SECRET, List.of("ann", "cho", "bob"), table.save(), table)
                        .orElseThrow())
                .contains("hash");
    }

    @Test
    void aHostThatChoosesWhoStartsIsCaught() {
        int fair = FairDice.source(SECRET, WORDS).nextInt(3);
        var table = table(RandomSource.scripted((fair + 1) % 3));

        assertThat(fault(SECRET, WORDS, table.save(), table).orElseThrow()).startsWith("Version 0 ");
    }

    @Test
    void aSoundSaveOfOtherMovesIsCaught() {
        var played = table(FairDice.source(SECRET, WORDS));
        String shorter = played.save();
        played.submit(Seat.of(1), FLOWER).orThrow();

        assertThat(fault(SECRET, WORDS, shorter, played).orElseThrow()).contains("not the game that I saw");
    }

    @Test
    void aRaceThatSkipsADrawIsCaught() {
        var table = table(FairDice.source(SECRET, WORDS));
        table.submitTogether(
                table.awaiting().stream().map(seat -> Request.of(seat, FLOWER)).toList());

        assertThat(fault(SECRET, WORDS, table.save(), table).orElseThrow()).contains("race");
    }

    @Test
    void everyWordCountsAndSoDoesWhereItEnds() {
        List<List<String>> mixes = List.of(
                List.of("a", "b", "c"),
                List.of("b", "a", "c"),
                List.of("a", "b", "d"),
                List.of("ab", "", "c"),
                List.of("a1:b", "c"));

        assertThat(mixes)
                .map(words -> FairDice.source(SECRET, words).nextInt(Integer.MAX_VALUE))
                .doesNotHaveDuplicates();
    }

    @Test
    void aThirdGameIsAuditedWithNoCodeOfItsOwn() {
        var type = new HighRollType();
        var table = type.table(4, "{}").random(FairDice.source(SECRET, WORDS)).open();
        IntStream.range(0, 4)
                .forEach(seat ->
                        table.seat(Seat.of(seat), type.bot("random", Locale.ENGLISH, RandomSource.seeded(seat))));

        assertThat(table.isOver()).isTrue();
        assertThat(type.audit(table.save(), FairDice.source(SECRET, WORDS))).isEmpty();
        assertThat(type.audit(table.save(), FairDice.source(SECRET, List.of()))).isPresent();
    }
}
