package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.JsonException;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;

/**
 * Commands over a network. The id is an idempotency key, which makes a retry harmless. The version gives optimistic
 * concurrency, which keeps a late click out of a later decision.
 */
public final class RetriesOverJson {
    private final Table<SkullCommand, SkullEvent, SkullView> table =
            Skull.table(3, SkullRules.builder().starter(Seat.of(0)).build()).open();

    private RetriesOverJson() {}

    /** Answers one message. The seat comes from the session, never from what the client sent. */
    private String receive(Seat seat, String id, long versionSeen, String body) {
        try {
            SkullCommand command = Skull.json().readCommand(body);
            var request = Request.of(seat, command).withId(id).withVersion(versionSeen);
            return Skull.json().writeResult(table.submit(request));
        } catch (JsonException malformed) {
            return "400 " + malformed.getMessage();
        }
    }

    public static void main(String[] args) {
        var server = new RetriesOverJson();
        String flower = "{\"type\":\"place\",\"disc\":\"flower\"}";

        System.out.println("first try: " + server.receive(Seat.of(0), "a", 0, flower));
        System.out.println("retry: " + server.receive(Seat.of(0), "a", 0, flower));

        // Both saw version 0, and both are in time: their own decision has not changed since.
        System.out.println("second player: " + server.receive(Seat.of(1), "a", 0, flower));
        System.out.println("third player: " + server.receive(Seat.of(2), "a", 0, flower));

        // A second flower would be legal by now, but this click was meant for the opening.
        System.out.println("double click: " + server.receive(Seat.of(0), "b", 0, flower));
        System.out.println("typo: " + server.receive(Seat.of(0), "c", 3, "{\"type\":\"bid\",\"count\":\"two\"}"));
    }
}
