package dev.facedown.dice;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.table.Message;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.AuditContract;
import dev.facedown.testkit.ErasureContract;
import dev.facedown.testkit.JsonContract;
import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SaveContract;
import dev.facedown.testkit.Script;
import dev.facedown.testkit.SecrecyContract;
import dev.facedown.testkit.SerialisersContract;
import dev.facedown.testkit.StoreContract;
import dev.facedown.testkit.Twins;
import java.util.Random;
import net.jqwik.api.Example;

class DiceContractTest
        implements RulesContract<Command, Event, View>,
                SecrecyContract<Command, Event, View>,
                JsonContract<Command, Event, View>,
                SaveContract<Command, Event, View>,
                StoreContract<Command, Event, View>,
                ErasureContract<Command, Event, View>,
                AuditContract<Command, Event, View>,
                SerialisersContract<Command, Event, View> {

    @Override
    public DiceSubject subject() {
        return new DiceSubject();
    }

    @Override
    public Save withSomeTextErased(Save save, Random random) {
        return DiceGame.erase(save, Seat.of(random.nextInt(2)));
    }

    @Example
    void twinGamesCatchANarratorThatLetsALengthSlip() {
        DiceSubject leaky = new DiceSubject() {
            @Override
            protected Message tell(Event event, Viewer viewer) {
                return event instanceof Dice.Hid hid
                        ? Message.of(
                                "table.text.plain", "letters: " + hid.word().map(String::length))
                        : super.tell(event, viewer);
            }
        };
        assertThatThrownBy(() -> new Twins<>(leaky, 1).compare()).hasMessageContaining("letters: ");
    }

    @Example
    void aScriptedRejectionMustNameTheRightCode() {
        var game = new Script<>(subject(), 2, "{}").play("! 0 roll : notAwaited");

        assertThatThrownBy(() -> game.play("! 0 roll")).hasMessageContaining("must end in \": code\"");
        assertThatThrownBy(() -> game.play("! 0 roll : gameOver")).hasMessageContaining("notAwaited");
    }
}
