package dev.facedown.skull;

import dev.facedown.suites.AuditContract;
import dev.facedown.suites.ErasureContract;
import dev.facedown.suites.JsonContract;
import dev.facedown.suites.ReleaseContract;
import dev.facedown.suites.SaveContract;
import dev.facedown.suites.SerialisersContract;
import dev.facedown.suites.StoreContract;
import dev.facedown.suites.StrictRulesContract;
import dev.facedown.suites.Subject;
import dev.facedown.suites.schema.SchemaContract;

class SkullContractTest
        implements StrictRulesContract<SkullCommand, SkullEvent, SkullView>,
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
