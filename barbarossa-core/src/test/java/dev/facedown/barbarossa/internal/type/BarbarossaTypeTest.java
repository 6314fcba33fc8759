package dev.facedown.barbarossa.internal.type;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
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
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.util.List;
import net.jqwik.api.Example;

class BarbarossaTypeTest
        implements GameTypeContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                AutoplayContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                FairTimeContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                AbandonmentContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                SeatedBotContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ButtonsContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                ReplayContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                MessagesContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView>,
                PatchContract<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {

    @Override
    public GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> type() {
        return Barbarossa.type();
    }

    @Example
    void aGamesPatchesTakeAtMostAQuarterOfItsUpdates() {
        for (long seed = 0; seed < 4; seed++) {
            var updates = playedByBots(seed).updatesSince(Seat.of(0), -1);
            long whole = type().json().writeUpdate(updates.get(0)).length();
            long patched = whole;
            for (int version = 1; version < updates.size(); version++) {
                whole += type().json().writeUpdate(updates.get(version)).length();
                patched += type().json()
                        .writePatch(updates.get(version - 1), updates.get(version))
                        .length();
            }
            assertThat(patched).isLessThanOrEqualTo(whole / 4);
        }
    }

    @Example
    void onlySculptingIsSlowAlsoInAnUpdateThatWasReadFromJson() {
        assertThat(playedByBots(1).updatesSince(Seat.of(0), -1).subList(0, 20))
                .map(update -> type().json().readUpdate(type().json().writeUpdate(update)))
                .filteredOn(Update::awaitsSlowDecision)
                .map(Update::version)
                .containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L);
    }

    @Override
    public List<String> rulesThatOnlyTheGameRefuses() {
        return List.of("{\"gems\":2147483647}", "{\"maxGems\":0}");
    }
}
