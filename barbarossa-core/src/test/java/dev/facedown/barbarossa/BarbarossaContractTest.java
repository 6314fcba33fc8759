package dev.facedown.barbarossa;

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
import dev.facedown.table.Save;
import java.util.Random;
import tools.jackson.databind.JsonNode;

class BarbarossaContractTest
        implements StrictRulesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                JsonContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SaveContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                StoreContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ErasureContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                AuditContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SerialisersContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SchemaContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ReleaseContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {

    @Override
    public Subject<BarbarossaCommand, BarbarossaEvent, BarbarossaView> subject() {
        return new BarbarossaSubject();
    }

    @Override
    public Save withSomeTextErased(Save save, Random random) {
        return ErasedAuditTest.withSomeTextErased(save, random);
    }

    /** The number of an erased reading's letters. {@link ErasedAuditTest} forges the rest of such a line. */
    @Override
    public boolean mayBeTakenOnTrust(JsonNode events) {
        return events.toString().contains("\"letters\":[\"[…]\"");
    }

    @Override
    public long goldenSeed() {
        return 1633;
    }
}
