package dev.facedown.examples.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Talks to a server on this machine. */
public class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final int port;
    private final List<String> headers;

    Client(int port, List<String> headers) {
        this.port = port;
        this.headers = headers;
    }

    /** Returns a client that sends one more header. */
    public Client with(String name, Object value) {
        return new Client(
                port,
                Stream.concat(headers.stream(), Stream.of(name, value.toString()))
                        .toList());
    }

    Client as(String token) {
        return with("Authorization", "Bearer " + token);
    }

    HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
        return headers.isEmpty() ? request : request.headers(headers.toArray(String[]::new));
    }

    HttpResponse<Stream<String>> listen(String path) {
        return send(request(path).header("Accept", "text/event-stream"), BodyHandlers.ofLines());
    }

    Stream<String> listen(String path, long seen) {
        return with("Last-Event-ID", seen).listen(path).body();
    }

    /** Returns the values of one field of a stream's events. */
    static Stream<String> field(String name, Stream<String> lines) {
        return lines.filter(line -> line.startsWith(name + ":"))
                .map(line -> line.substring(name.length() + 1).stripLeading());
    }

    /** Sends text as it is, and returns a socket that takes in little until it is read. */
    Socket sendRaw(String text) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    public int statusOfRaw(String text) throws IOException {
        try (var socket = sendRaw(text)) {
            byte[] start = socket.getInputStream().readNBytes("HTTP/1.1 200".length());
            return Integer.parseInt(new String(start, StandardCharsets.UTF_8).substring("HTTP/1.1 ".length()));
        }
    }

    public HttpResponse<String> get(String path) {
        return send(request(path), BodyHandlers.ofString());
    }

    public HttpResponse<String> post(String path, String json) {
        return post(path, json.getBytes(StandardCharsets.UTF_8));
    }

    public HttpResponse<String> post(String path, byte[] json) {
        var request = request(path).header("Content-Type", "application/json").POST(BodyPublishers.ofByteArray(json));
        return send(request, BodyHandlers.ofString());
    }

    HttpResponse<String> postUntilStored(String path, String json) {
        return await().forever().until(() -> post(path, json), response -> response.statusCode() != 503);
    }

    public static <T> HttpResponse<T> send(HttpRequest.Builder request, BodyHandler<T> body) {
        try {
            return HTTP.send(request.build(), body);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException timedOut) {
            throw new AssertionError(timedOut);
        }
    }

    public static JsonNode json(HttpResponse<String> response) {
        return JsonMapper.shared().readTree(response.body());
    }

    /** Checks that the response is a problem detail, and returns its code, if it has one. */
    public static String assertProblem(HttpResponse<String> response, int status, String cause) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        JsonNode problem = json(response);
        assertThat(problem.get("status").asInt()).isEqualTo(status);
        assertThat(problem.get("title").asString()).isNotEmpty();
        assertThat(problem.get("detail").asString()).contains(cause);
        return problem.path("code").asString("");
    }
}
