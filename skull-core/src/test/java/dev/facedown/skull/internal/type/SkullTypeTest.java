package dev.facedown.skull.internal.type;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.GameType;
import dev.facedown.testkit.hosting.AbandonmentContract;
import dev.facedown.testkit.hosting.AutoplayContract;
import dev.facedown.testkit.hosting.ButtonsContract;
import dev.facedown.testkit.hosting.FairTimeContract;
import dev.facedown.testkit.hosting.GameTypeContract;
import dev.facedown.testkit.hosting.MessagesContract;
import dev.facedown.testkit.hosting.PatchContract;
import dev.facedown.testkit.hosting.ReplayContract;
import dev.facedown.testkit.hosting.SeatedBotContract;

class SkullTypeTest
        implements GameTypeContract<SkullCommand, SkullEvent, SkullView>,
                AutoplayContract<SkullCommand, SkullEvent, SkullView>,
                FairTimeContract<SkullCommand, SkullEvent, SkullView>,
                AbandonmentContract<SkullCommand, SkullEvent, SkullView>,
                SeatedBotContract<SkullCommand, SkullEvent, SkullView>,
                ButtonsContract<SkullCommand, SkullEvent, SkullView>,
                ReplayContract<SkullCommand, SkullEvent, SkullView>,
                MessagesContract<SkullCommand, SkullEvent, SkullView>,
                PatchContract<SkullCommand, SkullEvent, SkullView> {

    @Override
    public GameType<SkullCommand, SkullEvent, SkullView> type() {
        return Skull.type();
    }
}
