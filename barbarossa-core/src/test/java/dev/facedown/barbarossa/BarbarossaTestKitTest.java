package dev.facedown.barbarossa;

import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;

class BarbarossaTestKitTest extends BarbarossaSubject
        implements RulesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SecrecyContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {}
