package dev.facedown.dice;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.suites.AuditContract;
import dev.facedown.suites.ErasureContract;
import dev.facedown.suites.JsonContract;
import dev.facedown.suites.SaveContract;
import dev.facedown.suites.Script;
import dev.facedown.suites.SerialisersContract;
import dev.facedown.suites.StoreContract;
import dev.facedown.suites.StrictRulesContract;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.Random;
import net.jqwik.api.Example;

class DiceContractTest
        implements StrictRulesContract<Command, Event, View>,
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
    void aScriptedRejectionMustNameTheRightCode() {
        var game = new Script<>(subject(), 2, "{}").play("! 0 roll : notAwaited");

        assertThatThrownBy(() -> game.play("! 0 roll")).hasMessageContaining("must end in \": code\"");
        assertThatThrownBy(() -> game.play("! 0 roll : gameOver")).hasMessageContaining("notAwaited");
    }
}
