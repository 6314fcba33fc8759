package dev.facedown.barbarossa;

import dev.facedown.table.Save;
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
import java.util.Random;
import tools.jackson.databind.JsonNode;

class BarbarossaContractTest
        implements RulesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SecrecyContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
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
