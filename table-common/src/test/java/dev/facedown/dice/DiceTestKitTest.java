package dev.facedown.dice;

import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.View;
import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;

class DiceTestKitTest extends DiceSubject
        implements RulesContract<Command, Event, View>, SecrecyContract<Command, Event, View> {}
