package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Sitting.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Contract;
import dev.facedown.suites.Trees;
import dev.facedown.table.JsonException;
import dev.facedown.table.Seat;
import dev.facedown.testkit.internal.Playthrough;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ViewJsonTest {
    private static final String CURSED = "sculpt; solve 1 6; 0 spendGems 6; 0 ask 2 Big?; 2 curse; 2 guess 6 cat";

    private static JsonNode json(String steps, int seat) {
        return Trees.MAPPER.readTree(Barbarossa.json().writeView(game(steps).view(seat)));
    }

    private static JsonNode tree(String singleQuoted) {
        return Trees.MAPPER.readTree(singleQuoted.replace('\'', '"'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 sculpt a                         | 0 | {'type':'sculpt','maxLength':100,'maxSynonyms':10,'maxShapeLength':2048}
            sculpt                             | 0 | {'type':'roll'},{'type':'spendGems','min':1,'max':12}
            sculpt; 3 resign; 0 spendGems 3    | 0 | {'type':'askLetter','targets':[2,3,4,5],'min':1,'max':100},{'type':'done'}
            sculpt; 3 resign; 0 spendGems 6; 0 done | 0 | {'type':'ask','targets':[2,3,4,5],'maxLength':500},\
            {'type':'guess','targets':[2,3,4,5],'maxLength':100},{'type':'done'}
            sculpt; 1 curse; 1 ask 0 Big?      | 0 | {'type':'answer',\
            'answers':['yes','probablyYes','maybe','neither','dontKnow','probablyNo','no']},{'type':'disallow'}
            sculpt; 1 curse; 1 guess 0 t0      | 0 | {'type':'judge','verdicts':[true]}
            sculpt                             | 1 | {'type':'curse'}
            """)
    void eachChoiceHasAllThatItsControlNeeds(String steps, int seat, String choices) {
        assertThat(json(steps, seat).get("choices")).isEqualTo(tree("[" + choices + "]"));
    }

    @Test
    void aViewSaysWhoseTurnAndCurseItIsAndWhatWaits() {
        ObjectNode view = (ObjectNode) json(CURSED, 3);
        assertThat(view.retain(
                        "phase",
                        "awaiting",
                        "turn",
                        "curse",
                        "frozenQuestion",
                        "waitingQuestion",
                        "waitingGuess",
                        "pegsUsed",
                        "nextPeg"))
                .isEqualTo(tree("""
                {'phase':'judging','awaiting':[3],'turn':{'seat':0,'stage':'stepOne','asked':1},
                 'curse':{'seat':2,'stage':'stepTwo','asked':0},'pegsUsed':1,'nextPeg':-2,
                 'frozenQuestion':{'asker':0,'sculpture':2,'text':'Big?','status':'waiting'},
                 'waitingGuess':{'guesser':2,'sculpture':6,'text':'cat','status':'waiting'}}"""));
    }

    @Test
    void aHiddenLetterAndNoneAreWrittenDifferently() {
        JsonNode view = json("sculpt; 1 curse; 1 askLetter 0 1 end; 1 curse; 1 askLetter 0 3 start", 1);
        assertThat(view.get("letters")).isEqualTo(tree("""
                [{'asker':1,'sculpture':0,'position':1,'from':'end','letter':'0','kind':'ordinary'},
                 {'asker':1,'sculpture':0,'position':3,'from':'start','kind':'none'}]"""));
        assertThat(view.at("/sculptures/0/clues/1"))
                .isEqualTo(tree("{'asker':1,'sculpture':0,'position':3,'from':'start'}"));
    }

    @Test
    void aSculptCommandNeedsOnlyItsTopic() {
        assertThat(Barbarossa.json().readCommand("{\"type\":\"sculpt\",\"topic\":\"ox\",\"shape\":null}"))
                .isEqualTo(new Sculpt("ox"));
        assertThat(Barbarossa.json().writeCommand(new Sculpt("ox")))
                .isEqualTo("{\"type\":\"sculpt\",\"topic\":\"ox\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""              | viewer    | 4          | no such seat
            ""              | seats     | []         | 3 to 6 players
            ""              | pegsUsed  | -1         | pegs are out of range
            ""              | pegsUsed  | 14         | pegs are out of range
            ""              | pegsUsed  | 13         | no game could go on
            ""              | turn      | null       | do not fit together
            /turn           | seat      | 4          | no such seat
            /turn           | stage     | 'stepTwo'  | step 2 cannot be cursed
            /turn           | stage     | 'cursing'  | a turn has no such stage
            /turn           | stage     | 'moving'   | not the time
            /turn           | asked     | -1         | is negative
            /curse          | seat      | 4          | do not fit together
            /curse          | stage     | 'moving'   | a curse has no such stage
            /curse          | stage     | 'cursing'  | do not fit together
            /waitingGuess   | sculpture | 8          | no such sculpture
            /frozenQuestion | answer    | 'no'       | exactly when it is answered
            /seats/1        | seat      | 2          | seats are out of order
            /seats/1        | tile      | 0          | off the ring
            /seats/1        | tile      | 7          | off the ring
            /seats/1        | gems      | -1         | is negative
            /seats/1        | exit      | 1          | no game could go on
            /sculptures/1   | number    | 0          | sculptures are out of order
            /sculptures/1   | maker     | 4          | no such seat
            /sculptures/1   | pegs      | [4]        | no such seat
            /sculptures/1   | pegs      | [1,2]      | no game could go on
            /sculptures/1   | topic     | 'ox'       | goes with its reading
            /sculptures/2   | onStage   | false      | no game could go on
            /riddles/0      | letters   | []         | needs letters
            """)
    void aViewThatNoGameCouldGiveIsRefused(String at, String key, String value, String problem) {
        JsonNode view = json(CURSED, 3);
        ((ObjectNode) view.at(at)).set(key, tree(value));
        assertThatThrownBy(() -> Barbarossa.json().readView(view.toString()))
                .isInstanceOf(JsonException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void aViewWithASculptureTooManyIsRefused() {
        JsonNode view = json("sculpt", 0);
        view.withArray("/sculptures").add(((ObjectNode) view.at("/sculptures/7").deepCopy()).put("number", 8));
        assertThatThrownBy(() -> Barbarossa.json().readView(view.toString()))
                .isInstanceOf(JsonException.class)
                .hasMessageContaining("too many sculptures");
    }

    @Property(seed = Contract.SEED, tries = 10, shrinking = ShrinkingMode.OFF)
    void aViewReadBackChecksCommandsAsTheTableDoes(@ForAll long seed) {
        BarbarossaSubject subject = new BarbarossaSubject();
        Random random = Playthrough.random(seed);
        for (var state : new Playthrough<>(subject, seed).states()) {
            Seat seat = state.isOver() || random.nextInt(4) == 0
                    ? Seat.of(0)
                    : state.awaiting().get(0);
            BarbarossaView view = Barbarossa.json().readView(Barbarossa.json().writeView(state.view(seat)));
            subject.commandsToTry(view, random)
                    .forEach(probe -> assertThat(view.check(probe)).isEqualTo(state.check(seat, probe)));
        }
    }
}
