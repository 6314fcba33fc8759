package dev.facedown.skull;

import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SecrecyContract;

class SkullTestKitTest extends SkullSubject
        implements RulesContract<SkullCommand, SkullEvent, SkullView>,
                SecrecyContract<SkullCommand, SkullEvent, SkullView> {}
