package dev.facedown.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.facedown.examples.web.ApiClient;
import dev.facedown.examples.web.SocketClient;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A game of Barbarossa at its first turn, which is Ann's. She alone has a tab, and any seat can be played over a
 * socket. Sculptures are numbered in the order of their makers' seats, and the topic of sculpture 3 is "teapot3".
 */
final class BarbarossaTable implements AutoCloseable {
    static final int ANN = 0;
    static final int BOB = 1;
    static final int CY = 2;

    private final Tab ann;
    private final List<SocketClient> seats;
    private int version;

    /** Bob and Cy have no names, so they are "Player 2" and "Player 3". */
    BarbarossaTable(Tabs tabs, Tab ann, int players, String rules) {
        this.ann = ann;
        String others = String.join(",", Collections.nCopies(players - 1, "{}"));
        List<String> tokens = new ArrayList<>(tabs.table(ann, """
                {"game": "barbarossa", "rules": %s, "seats": [{"name": "Ann"}, %s]}
                """.formatted(rules.replace('\'', '"'), others)));
        ann.page.navigate("/#" + tokens.get(ANN));
        ann.awaitVersion(0);
        tokens.set(ANN, ann.token());
        ApiClient api = new ApiClient(URI.create(ann.page.url()).resolve("/"));
        seats = tokens.stream().limit(players).map(api::join).toList();
        int each = players == 3 ? 3 : 2;
        for (int number = 0; number < players * each; number++) {
            String shape = number == 1 ? "a round thing with a long nose" : "clay1 o100,100,60,40,0";
            send(number / each, "{'type':'sculpt','topic':'teapot%d','shape':'%s'}".formatted(number, shape));
        }
        ann.awaitVersion(version);
    }

    /** Plays without waiting for Ann's tab. */
    void send(int seat, String command) {
        JsonNode answer =
                seats.get(seat).command("move" + version, version, command).next("result");
        assertThat(answer.at("/result/type").asText()).as(answer.toString()).isEqualTo("accepted");
        version++;
    }

    void play(int seat, String type) {
        play(seat, type, "");
    }

    void spendGems(int seat, int count) {
        play(seat, "spendGems", ",'count':" + count);
    }

    void askLetter(int seat, int sculpture, int position) {
        play(seat, "askLetter", ",'sculpture':%d,'position':%d,'from':'start'".formatted(sculpture, position));
    }

    void ask(int seat, int sculpture, String text) {
        play(seat, "ask", ",'sculpture':%d,'text':'%s'".formatted(sculpture, text));
    }

    void answer(int seat, String answer) {
        play(seat, "answer", ",'answer':'" + answer + "'");
    }

    /** Guesses the topic. */
    void guess(int seat, int sculpture) {
        play(seat, "guess", ",'sculpture':%d,'text':'teapot%d'".formatted(sculpture, sculpture));
    }

    /** Waits for a move that was made in Ann's tab, and returns her view of it. */
    JsonNode annMoved() {
        ann.awaitVersion(++version);
        return ann.view(version);
    }

    void play(int seat, String type, String fields) {
        send(seat, "{'type':'" + type + "'" + fields + "}");
        ann.awaitVersion(version);
    }

    @Override
    public void close() {
        seats.forEach(SocketClient::close);
    }
}
