package dev.facedown.barbarossa;

import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BarbarossaTestKitTest extends BarbarossaSubject
        implements RulesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SecrecyContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {

    /** The tag keeps this test out of mutation testing. */
    @Test
    @Tag("slow")
    @Override
    public void aViewerCannotTellTwinGamesApart() {
        SecrecyContract.super.aViewerCannotTellTwinGamesApart();
    }
}
