package dev.facedown.skull;

import dev.facedown.testkit.AuditContract;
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

class SkullContractTest
        implements RulesContract<SkullCommand, SkullEvent, SkullView>,
                SecrecyContract<SkullCommand, SkullEvent, SkullView>,
                JsonContract<SkullCommand, SkullEvent, SkullView>,
                SaveContract<SkullCommand, SkullEvent, SkullView>,
                StoreContract<SkullCommand, SkullEvent, SkullView>,
                ErasureContract<SkullCommand, SkullEvent, SkullView>,
                AuditContract<SkullCommand, SkullEvent, SkullView>,
                SerialisersContract<SkullCommand, SkullEvent, SkullView>,
                SchemaContract<SkullCommand, SkullEvent, SkullView>,
                ReleaseContract<SkullCommand, SkullEvent, SkullView> {

    @Override
    public Subject<SkullCommand, SkullEvent, SkullView> subject() {
        return new SkullSubject();
    }

    @Override
    public long goldenSeed() {
        return 7257;
    }
}
