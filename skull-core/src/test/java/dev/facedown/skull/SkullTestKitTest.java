package dev.facedown.skull;

import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SkullTestKitTest extends SkullSubject
        implements RulesContract<SkullCommand, SkullEvent, SkullView>,
                SecrecyContract<SkullCommand, SkullEvent, SkullView> {

    /** The tag keeps this test out of mutation testing. */
    @Test
    @Tag("slow")
    @Override
    public void aViewerCannotTellTwinGamesApart() {
        SecrecyContract.super.aViewerCannotTellTwinGamesApart();
    }
}
