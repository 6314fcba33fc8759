package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.List;

/** A client of one server's HTTP routes, which also opens sockets. Tests write JSON with single quotes. */
public record ApiClient(URI address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    public static final String SKULL = "{'game':'skull','seats':[{'name':'Ann'},{},{}],'rules':{'starter':0}}";
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A table's tokens. A bot's is empty. */
    public record Links(List<String> seats, String spectator) {
        public String seat(int index) {
            return seats.get(index);
        }

        String token(Viewer viewer) {
            return viewer instanceof Seat seat ? seat(seat.index()) : spectator;
        }
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    public static JsonNode json(String singleQuoted) {
        return parse(singleQuoted.replace('\'', '"'));
    }

    public HttpResponse<String> get(String path) {
        return send(HttpRequest.newBuilder(address.resolve(path)));
    }

    public HttpResponse<String> post(String body) {
        return post("application/json", BodyPublishers.ofString(body.replace('\'', '"')));
    }

    public HttpResponse<String> post(String type, BodyPublisher body) {
        return post("/api/tables", type, body);
    }

    public HttpResponse<String> rematch(String token) {
        return post("/api/rematch", "application/json", BodyPublishers.ofString("{\"token\":\"" + token + "\"}"));
    }

    public HttpResponse<String> claim(String token, String secret) {
        String body = "{\"token\":\"%s\",\"secret\":\"%s\"}".formatted(token, secret);
        return post("/api/claim", "application/json", BodyPublishers.ofString(body));
    }

    /** Returns the token that a claim or a rematch gave. */
    public static String tokenIn(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return parse(response.body()).get("token").asText();
    }

    private HttpResponse<String> post(String path, String type, BodyPublisher body) {
        return send(HttpRequest.newBuilder(address.resolve(path))
                .header("Content-Type", type)
                .POST(body));
    }

    public Links create(String body) {
        HttpResponse<String> response = post(body);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(201);
        JsonNode links = parse(response.body());
        return new Links(
                links.get("seats")
                        .valueStream()
                        .map(seat -> seat.path("token").asText())
                        .toList(),
                links.at("/spectator/token").asText());
    }

    public SocketClient connect() {
        return new SocketClient(URI.create("ws://" + address.getAuthority() + "/api/socket"));
    }

    public SocketClient join(String token) {
        return join(token, -1);
    }

    public SocketClient join(String token, long after) {
        return connect().send("{'type':'join','token':'" + token + "','after':" + after + "}");
    }

    /** Joins with more keys, such as {@code 'language':'ja'}. */
    public SocketClient joinWith(String token, String keys) {
        return connect().send("{'type':'join','token':'" + token + "'," + keys + "}");
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
