package dev.facedown.examples.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.client.gson.skull.model.Disc;
import dev.facedown.examples.client.gson.skull.model.SkullCommand;
import dev.facedown.examples.client.gson.skull.model.SkullCommandPlace;
import dev.facedown.examples.client.gson.skull.model.SkullEventDiscPlaced;
import dev.facedown.examples.client.gson.skull.model.SkullResult;
import dev.facedown.examples.client.gson.skull.model.SkullView;
import dev.facedown.examples.client.gson.skull.model.Wait;
import dev.facedown.skull.Skull;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** How a program uses the classes generated from {@code skull.openapi.json}. Only text passes to and from the table. */
class TypedClientTest {
    private final Table<dev.facedown.skull.SkullCommand, dev.facedown.skull.SkullEvent, dev.facedown.skull.SkullView>
            table = Skull.type()
                    .table(3, "{\"starter\":0}")
                    .random(RandomSource.seeded(1))
                    .open();

    @Test
    void aCommandKnowsItsOwnTypeAndItsResultHoldsTypedEvents() throws IOException {
        SkullResult result = send(Seat.of(1), new SkullCommand(new SkullCommandPlace().disc(Disc.SKULL)));

        assertThat(result.getSkullResultAccepted().getEvents().get(0).getActualInstance())
                .isEqualTo(new SkullEventDiscPlaced().seat(1).disc(Disc.SKULL));
    }

    @Test
    void aViewsLegalCommandIsSentBackAsItIs() throws IOException {
        Seat awaited = table.awaiting().get(0);
        SkullView view = SkullView.fromJson(Skull.json().writeView(table.view(awaited)));

        SkullResult result = send(awaited, view.getLegal().get(0));

        assertThat(result.getSkullResultAccepted().getVersion()).isEqualTo(1L);
    }

    @Test
    void aVersionIsALong() throws IOException {
        assertThat(Wait.fromJson("{\"seat\":0,\"version\":5000000000}").getVersion())
                .isEqualTo(5_000_000_000L);
    }

    private SkullResult send(Seat seat, SkullCommand command) throws IOException {
        var json = Skull.json();
        return SkullResult.fromJson(json.writeResult(table.submit(seat, json.readCommand(command.toJson()))));
    }
}
