package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import java.net.URI;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.junit.jupiter.api.Test;

/** The tests that kill servers hang unless their client notices every death. */
class SocketClientTest {
    @Test
    void aConnectionThatEndsJustAfterAMessageShowsAsClosed() {
        Javalin dying = Javalin.create(config -> config.routes.ws(
                        "/",
                        socket -> socket.onConnect(ws -> ws.session.sendText(
                                "{\"type\":\"hello\"}", Callback.from(ws.session::disconnect, failure -> {})))))
                .start("127.0.0.1", 0);
        try {
            for (int i = 0; i < 200; i++) {
                try (SocketClient client = new SocketClient(URI.create("ws://127.0.0.1:" + dying.port()))) {
                    assertThat(client.next("closed").get("status").asInt()).isEqualTo(StatusCode.NO_CLOSE);
                }
            }
        } finally {
            dying.stop();
        }
    }
}
