package dev.facedown.skull.internal.type;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.suites.hosting.AbandonmentContract;
import dev.facedown.suites.hosting.AutoplayContract;
import dev.facedown.suites.hosting.ButtonsContract;
import dev.facedown.suites.hosting.FairTimeContract;
import dev.facedown.suites.hosting.GameTypeContract;
import dev.facedown.suites.hosting.MessagesContract;
import dev.facedown.suites.hosting.PatchContract;
import dev.facedown.suites.hosting.ReplayContract;
import dev.facedown.suites.hosting.SeatedBotContract;
import dev.facedown.table.GameType;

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
