package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.suites.Contract;
import dev.facedown.table.Seat;
import dev.facedown.testkit.internal.Playthrough;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    private static final Map<String, String> POSITIONS = Map.of(
            "opening", "",
            "sculpting", "0 sculpt a; 0 sculpt b",
            "moving", "sculpt",
            "dwarf", "sculpt; 0 spendGems 3",
            "stepOne", "sculpt; 0 spendGems 6",
            "asked", "sculpt; 0 spendGems 6; 0 ask 2 Big?",
            "guessed", "sculpt; 0 spendGems 6; 0 done; 0 guess 2 cat",
            "cursed", "sculpt; 2 curse",
            "resigned", "sculpt; 3 resign",
            "over", "sculpt; 1 resign; 2 resign; 3 resign");

    /** Events are written as their type and then their JSON fields, with single quotes. */
    private static BarbarossaEvent event(String written) {
        String[] parts = written.split(" ", 2);
        String fields = parts[1].replaceAll("(\\w+):", "'$1':");
        return Barbarossa.json().readEvent(("{'type':'" + parts[0] + "'," + fields + "}").replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            opening   | sculptingBegan sculptures:3                                | does not open so
            sculpting | sculptingBegan sculptures:2                                | does not open so
            sculpting | turnBegan seat:0                                           | waiting for someone
            sculpting | scoreChanged seat:0,points:1,score:1,cause:'dragon'        | play has not begun
            sculpting | stoneSpent seat:1,stones:2                                 | no turn for that player
            sculpting | sculptureMade maker:1,sculpture:2                          | redacted
            moving    | turnBegan seat:4                                           | no such seat
            moving    | dieRolled seat:1,pips:1                                    | not to move
            moving    | dieRolled seat:0,pips:0                                    | no such face
            moving    | dieRolled seat:0,pips:7                                    | no such face
            moving    | gemsSpent seat:0,count:0                                   | no such count
            moving    | gemsSpent seat:0,count:13                                  | no such count
            moving    | gemGained seat:0,gems:14                                   | not one more gem
            moving    | pawnMoved seat:0,steps:1,tile:0,effect:'gem'               | no such tile
            moving    | pawnMoved seat:0,steps:6,tile:7,effect:'gem'               | no such tile
            moving    | pawnMoved seat:0,steps:2,tile:3,effect:'gem'               | no such tile
            moving    | scoreChanged seat:1,points:27,score:27,cause:'peg'         | off the track
            moving    | scoreChanged seat:1,points:-6,score:-6,cause:'peg'         | off the track
            moving    | stepBegan seat:0,step:2                                    | does not come next
            moving    | stepBegan seat:1,step:1                                    | not to act
            moving    | playerStopped seat:1                                       | not to act
            moving    | targetsRanOut seat:1                                       | not to act
            moving    | stoneSpent seat:0,stones:2                                 | no turn for that player
            moving    | stoneSpent seat:1,stones:3                                 | not one stone fewer
            moving    | curseEnded seat:0                                          | nobody is cursing
            moving    | turnResumed seat:1                                         | was not frozen
            moving    | questionAsked asker:0,maker:1,sculpture:2,text:'a'         | not the time
            moving    | sculptureLeft sculpture:8                                  | no such sculpture
            moving    | sculptureSettled maker:0,sculpture:0,pegs:1,penalty:2,score:-2 | stage has no such
            moving    | topicRevealed maker:0,sculpture:0,topic:'x',reading:'t0'   | another topic
            moving    | topicRevealed maker:0,sculpture:0,topic:'t0',reading:'x'   | another topic
            moving    | gameEnded outcome:{reason:'goal',placings:[1,2,3]}         | another number of players
            dwarf     | letterGiven asker:0,maker:1,sculpture:2,position:1,from:'end'             | redacted
            dwarf     | letterGiven asker:0,maker:1,sculpture:2,position:1,from:'end',kind:'none' | another letter
            dwarf     | letterGiven asker:0,maker:1,sculpture:2,position:0,from:'end',kind:'none' | start at 1
            stepOne   | letterGiven asker:0,maker:1,sculpture:2,position:9,from:'end',kind:'none' | not the time
            stepOne   | letterOffered seat:0                                       | not to move
            stepOne   | stepBegan seat:0,step:1                                    | does not come next
            stepOne   | questionAsked asker:2,maker:1,sculpture:2,text:'a'         | not to act
            stepOne   | questionAsked asker:0,maker:2,sculpture:2,text:'a'         | another maker
            stepOne   | questionAsked asker:0,maker:0,sculpture:0,text:'a'         | not the player's target
            stepOne   | guessMade guesser:0,maker:1,sculpture:2,text:'a'           | not the time
            stepOne   | questionLapsed asker:0,sculpture:2                         | no such question
            asked     | turnBegan seat:1                                           | waiting for someone
            asked     | stepBegan seat:0,step:2                                    | not to act
            asked     | questionAnswered asker:0,maker:1,sculpture:3,answer:'no'   | no such question
            asked     | questionAnswered asker:2,maker:1,sculpture:2,answer:'no'   | no such question
            asked     | questionAnswered asker:0,maker:2,sculpture:2,answer:'no'   | another maker
            asked     | questionDisallowed asker:0,maker:2,sculpture:2             | another maker
            asked     | guessLapsed guesser:0,sculpture:2                          | no such guess
            asked     | gameEnded outcome:{reason:'goal',placings:[1,2,3,4]}       | is waiting
            guessed   | guessJudged guesser:0,maker:1,sculpture:3,correct:true     | no such guess
            guessed   | guessJudged guesser:2,maker:1,sculpture:2,correct:true     | no such guess
            guessed   | guessJudged guesser:0,maker:2,sculpture:2,correct:true     | another maker
            guessed   | stoneSpent seat:2,stones:2                                 | no turn for that player
            cursed    | guessMade guesser:2,maker:1,sculpture:2                    | redacted
            cursed    | turnBegan seat:1                                           | waiting for someone
            cursed    | stoneSpent seat:3,stones:2                                 | not to act
            cursed    | stoneOffered seat:3                                        | not to act
            cursed    | pegPlaced guesser:3,sculpture:2,peg:1                      | not to act
            cursed    | pegPlaced guesser:2,sculpture:4,peg:1                      | cannot take that peg
            cursed    | pegPlaced guesser:2,sculpture:2,peg:2                      | not the next peg
            resigned  | turnBegan seat:3                                           | has resigned
            resigned  | playerResigned seat:3                                      | has resigned
            resigned  | sculptureLeft sculpture:6                                  | already left
            over      | playerResigned seat:0                                      | the game is over
            """)
    void anEventThatCannotHaveHappenedIsRefused(String position, String event, String reason) {
        BarbarossaState state = game(POSITIONS.get(position)).state();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> state.apply(event(event)))
                .withMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 2, no sculpture left", "1, 3, 3, not the next", "1, 2, 3, not the next"})
    void aSculptureMustBeTheNextAndItsMakersToMake(int maker, int number, int riddleOf, String reason) {
        Riddle riddle = new Riddle(riddleOf, "x", "x", List.of("x"), List.of(), Optional.empty());
        BarbarossaState state = game(POSITIONS.get("sculpting")).state();
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        state.apply(new SculptureMade(Seat.of(maker), number, Optional.empty(), Optional.of(riddle))))
                .withMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sculpt; solve 1 6; solve 1 7; solve 1 4 |                                     | stoneSpent seat:1,stones:-1           | not one stone fewer
            sculpt; 3 resign; 2 resign              | playerResigned seat:1               | playerResigned seat:0                 | the last player
            sculpt; solve 1 6; 2 curse | pegPlaced guesser:2,sculpture:6,peg:2; curseEnded seat:2 | pegPlaced guesser:0,sculpture:6,peg:3 | cannot take that peg
            """)
    void nothingCanBeUsedOnceItHasRunOut(String steps, String before, String event, String reason) {
        BarbarossaState state = game(steps).state();
        for (String earlier : before == null ? List.<String>of() : List.of(before.split("; ", -1))) {
            state = state.apply(event(earlier));
        }
        BarbarossaState spent = state;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> spent.apply(event(event)))
                .withMessageContaining(reason);
    }

    @Test
    void applyingDecidesNoRuleAgain() {
        BarbarossaState state = game("sculpt")
                .state()
                .apply(event("scoreChanged seat:1,points:1,score:20,cause:'dragon'"))
                .apply(event("turnBegan seat:3"));
        assertThat(state.awaiting()).containsExactly(Seat.of(3));
        assertThat(state.view(Seat.of(0)).seat(Seat.of(1)).score()).isEqualTo(20);
    }

    @Property(seed = Contract.SEED, tries = 60, shrinking = ShrinkingMode.OFF)
    void aStepCutShortEitherAwaitsNobodyOrCanBePlayedOn(@ForAll long seed) {
        var game = new Playthrough<>(new BarbarossaSubject(), seed);
        Random random = Playthrough.random(seed);
        var policy = Styles.policy(random);
        var state = game.states().get(0);
        int cutShort = 0;
        int playedOn = 0;
        for (BarbarossaEvent event :
                game.events().stream().skip(1).flatMap(List::stream).toList()) {
            state = state.apply(event);
            if (state.awaiting().isEmpty()) {
                cutShort += state.isOver() ? 0 : 1;
                continue;
            }
            var onward = state;
            for (int move = 0; move < 8 && !onward.isOver(); move++) {
                assertThat(onward.awaiting()).isNotEmpty();
                Seat seat = onward.awaiting().get(0);
                BarbarossaView view = onward.view(seat);
                BarbarossaCommand command = view.targets().isEmpty()
                        ? new Resign()
                        : policy.choose(view, random).orElseThrow();
                onward = onward.play(seat, command, random::nextInt).orThrow().state();
            }
            playedOn++;
        }
        assertThat(playedOn).isPositive();
        Statistics.label("cut short")
                .collect(cutShort > 0)
                .coverage(games -> games.check(true).percentage(share -> share > 25));
    }
}
