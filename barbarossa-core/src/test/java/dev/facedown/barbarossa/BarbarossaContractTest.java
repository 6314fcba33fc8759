package dev.facedown.barbarossa;

import dev.facedown.testkit.ErasureContract;
import dev.facedown.testkit.JsonContract;
import dev.facedown.testkit.ReleaseContract;
import dev.facedown.testkit.RulesContract;
import dev.facedown.testkit.SaveContract;
import dev.facedown.testkit.SecrecyContract;
import dev.facedown.testkit.SerialisersContract;
import dev.facedown.testkit.StoreContract;
import dev.facedown.testkit.Subject;
import dev.facedown.testkit.schema.SchemaContract;

class BarbarossaContractTest
        implements RulesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SecrecyContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                JsonContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SaveContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                StoreContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ErasureContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SerialisersContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SchemaContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ReleaseContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {

    @Override
    public Subject<BarbarossaCommand, BarbarossaEvent, BarbarossaView> subject() {
        return new BarbarossaSubject();
    }

    @Override
    public long goldenSeed() {
        return 1633;
    }
}
