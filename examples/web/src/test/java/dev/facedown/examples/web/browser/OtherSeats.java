package dev.facedown.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.SocketClient;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Plays seats over bare sockets, which is quicker than a tab for each. */
final class OtherSeats {
    private final Tab tab;
    private final List<String> tokens;

    /** Seats the tab with the first token. */
    OtherSeats(Tab tab, List<String> tokens) {
        this.tab = tab;
        this.tokens = new ArrayList<>(tokens);
        tab.page.navigate("/#" + tokens.get(0));
        tab.awaitVersion(0);
        this.tokens.set(0, tab.token());
    }

    /** Plays a command for each of these seats, and returns the version once the tab shows it. */
    int play(String command, int... seats) {
        int version = 0;
        for (int seat : seats) {
            try (SocketClient client = new ApiClient(URI.create(tab.page.url())).join(tokens.get(seat))) {
                long latest = client.next("hello").get("version").asLong();
                JsonNode result = client.command(UUID.randomUUID().toString(), latest, command)
                        .next("result")
                        .get("result");
                assertThat(result.get("type").asText()).as("%s", result).isEqualTo("accepted");
                version = result.get("version").asInt();
            }
        }
        tab.awaitVersion(version);
        return version;
    }
}
