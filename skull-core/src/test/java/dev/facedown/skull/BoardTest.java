package dev.facedown.skull;

import static dev.facedown.skull.Openings.DOWN_TO_ONE;
import static dev.facedown.skull.Openings.HITS_ANOTHERS_SKULL;
import static dev.facedown.skull.Openings.HITS_OWN_SKULL;
import static dev.facedown.skull.SkullSubject.game;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.BoardContract;
import dev.facedown.suites.Posts;
import dev.facedown.suites.Subject;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Example;

class BoardTest implements BoardContract<SkullCommand, SkullEvent, SkullView> {
    private static final String BIDS = """
            0 place flower; 1 place skull; 2 place flower; 0 place skull; 1 place flower
            2 bid 1; 0 pass; 1 bid 2;""";

    @Override
    public Subject<SkullCommand, SkullEvent, SkullView> subject() {
        return new SkullSubject();
    }

    private static List<String> board(SkullView view) {
        return Posts.worded(Skull.narrator(Locale.ENGLISH), Skull.type().board(view));
    }

    @Example
    void aPlayerSeesTheBidsAndTheirOwnFacesFromTheTop() {
        assertThat(board(game(3).play(BIDS).view(0)))
                .containsExactly(
                        "Round 1, 5 discs on the mats. Wins needed: 2",
                        "High bid: 2, by Player 2",
                        "Player 1 (you): 0 wins, 4 discs, 2 on the mat, passed",
                        "• Mat, top first: skull, flower",
                        "• Hand: flower, flower",
                        "Player 2: 0 wins, 4 discs, 2 on the mat, bid 2",
                        "Player 3: 0 wins, 4 discs, 1 on the mat, bid 1");
    }

    @Example
    void aSpectatorSeesOnlyFlippedFaces() {
        var game = game(3).play("0 place flower; 1 place skull; 2 place flower; 0 place flower; 1 place flower");
        game.play("2 bid 5; 2 flip 1");
        assertThat(board(game.table.view(Viewer.spectator())))
                .containsExactly(
                        "Round 1, 5 discs on the mats. Wins needed: 2",
                        "Challenge by Player 3: 2 of 5 flowers flipped",
                        "Player 1: 0 wins, 4 discs, 2 on the mat",
                        "Player 2: 0 wins, 4 discs, 2 on the mat",
                        "• Mat, top first: flower (flipped), face down",
                        "Player 3: 0 wins, 4 discs, 1 on the mat, bid 5",
                        "• Mat, top first: flower (flipped)");
        assertThat(board(game(3).play(HITS_ANOTHERS_SKULL).view(1))).contains("Challenge by Player 1: failed");
    }

    @Example
    void everyoneSeesTheLastChanceDiscAndOnlyItsHolderWhatWasLost() {
        var game = game(3, "{\"lastChance\":true}").play(DOWN_TO_ONE + "0 place lastChance");
        assertThat(board(game.view(0))).contains("• Hand: skull", "• Lost: flower, flower, flower");
        assertThat(board(game.view(1)))
                .containsSequence(
                        "Player 1: 0 wins, 1 disc, 1 on the mat",
                        "• Holds the Last Chance disc",
                        "• Mat, top first: Last Chance",
                        "Player 2 (you): 0 wins, 4 discs");
    }

    @Example
    void thoseWhoAreOutAndTheEndAreTold() {
        var game = game(3, "{\"starterAfterOwnSkull\":\"named\"}").play(DOWN_TO_ONE + HITS_OWN_SKULL);
        assertThat(board(game.view(0))).anyMatch(line -> line.startsWith("Player 1 (you): 0 wins, eliminated"));
        game.play("0 nameStarter 1; 1 resign");
        assertThat(board(game.view(2))).contains("You won the game.", "Player 2: 0 wins, resigned");

        var aborted = game(3);
        aborted.table.abort().orThrow();
        assertThat(board(aborted.view(0))).contains("The game was aborted, with no winner.");
    }
}
