package dev.facedown.examples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class FirstReleaseDatabaseTest extends ServerFixture {
    private static final String ANNS_TOKEN = "zgkKwkEcP7EntRcLi_78vU1i4PYyS27R";

    /** The game's last move was made two weeks before the test's clock, and Ann had a minute. */
    @Test
    void aGameInProgressPlaysOnFromItsOldLinkAndTheUpgradeIsNotCharged() throws IOException {
        try (InputStream dump = getClass().getResourceAsStream("/database-0.1.0.sql")) {
            Sql.run(db(), new String(dump.readAllBytes(), UTF_8).split(";\\R"));
        }

        SocketClient ann = start().join(ANNS_TOKEN);

        JsonNode hello = ann.next("hello");
        assertThat(hello.at("/seats/0/name").asText()).isEqualTo("Ann");
        assertThat(hello.get("timers")).isEqualTo(ApiClient.json("[{'seat':0,'millisLeft':60000,'millis':60000}]"));
        assertThat(ann.versionsUpTo(3)).hasSize(4);
        assertThat(ann.command("a", 3, FLOWER)
                        .next("result")
                        .at("/result/version")
                        .asLong())
                .isEqualTo(4);
    }
}
