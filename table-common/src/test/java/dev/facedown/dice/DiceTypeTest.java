package dev.facedown.dice;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.suites.hosting.AbandonmentContract;
import dev.facedown.suites.hosting.FairTimeContract;
import dev.facedown.suites.hosting.PatchContract;
import dev.facedown.suites.hosting.SeatedBotContract;
import dev.facedown.table.GameType;

class DiceTypeTest
        implements FairTimeContract<Command, Event, View>,
                AbandonmentContract<Command, Event, View>,
                SeatedBotContract<Command, Event, View>,
                PatchContract<Command, Event, View> {
    @Override
    public GameType<Command, Event, View> type() {
        return new DiceType();
    }
}
