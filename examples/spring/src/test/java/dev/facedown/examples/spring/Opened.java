package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** A table as its creator knows it. A bot's token is null. */
record Opened(String id, List<String> tokens) {
    static final String PEOPLE = "person,person,person";
    static final String SKULL = "{\"type\":\"place\",\"disc\":\"skull\"}";
    static final String FLOWER = "{\"type\":\"place\",\"disc\":\"flower\"}";

    static Opened at(Client client, String game, String seats) {
        var response = client.post("/tables?game=" + game + "&seats=" + seats, "{}");
        assertThat(response.statusCode()).as(response.body()).isEqualTo(201);
        assertThat(response.headers().firstValue("Cache-Control")).hasValue("no-store");
        var tokens = json(response)
                .get("players")
                .valueStream()
                .map(player -> player.get("token").stringValue(null));
        var opened = new Opened(json(response).get("id").asString(), tokens.toList());
        assertThat(response.headers().firstValue("Location")).hasValue(opened.path(""));
        return opened;
    }

    String token(int seat) {
        return tokens.get(seat);
    }

    String path(String route) {
        return "/tables/" + id + route;
    }

    long version(Client client) {
        return json(client.get(path(""))).get("version").asLong();
    }
}
