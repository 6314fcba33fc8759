package dev.facedown.examples.springhost;

import static dev.facedown.examples.spring.Client.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.examples.spring.FacedownProblems;
import dev.facedown.examples.spring.Server;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullJson;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Import;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** The class alone, in an application that has nothing else of the example, and one setting from the manual. */
@Timeout(120)
class FacedownProblemsTest {
    private static final Seat ANN = Seat.of(0);
    private static final SkullJson JSON = Skull.json();
    private static final String PLACE = "{\"type\":\"place\",\"disc\":\"skull\"}";

    private static Server server;
    private static volatile Table<SkullCommand, SkullEvent, SkullView> table;
    private static volatile Supplier<Object> answer;

    record Move(String note, SkullCommand command) {}

    record Page(Seat seat, SkullView view, List<Update<SkullEvent, SkullView>> updates) {}

    @EnableAutoConfiguration(exclude = DataSourceAutoConfiguration.class)
    @Import({FacedownProblems.class, CatchAll.class})
    @RestController
    static class Host {
        @PostMapping("/commands")
        Result<SkullEvent> submit(@RequestBody SkullCommand command) {
            return table.submit(ANN, command);
        }

        @PostMapping("/bids")
        Result<SkullEvent> bid(@RequestBody SkullCommand.Bid bid) {
            return table.submit(ANN, bid).orThrow();
        }

        @PostMapping("/moves")
        Move echo(@RequestBody Move move) {
            return move;
        }

        @PostMapping("/barbarossa")
        List<BarbarossaCommand> echo(@RequestBody BarbarossaCommand command) {
            return List.of(command);
        }

        @PostMapping("/seats/{seat}")
        Map<Seat, List<Seat>> seats(@PathVariable int seat, @RequestBody List<Seat> others) {
            return Map.of(Seat.of(seat), others);
        }

        @GetMapping("/view")
        SkullView view() {
            return table.view(ANN);
        }

        @GetMapping("/update")
        ResponseEntity<Update<SkullEvent, SkullView>> update() {
            return ResponseEntity.ok(table.updateAt(ANN, 0));
        }

        @GetMapping("/event")
        SkullEvent event() {
            return table.updateAt(ANN, 0).events().get(0);
        }

        @GetMapping("/stream")
        SseEmitter stream() throws IOException {
            var emitter = new SseEmitter();
            emitter.send(answer.get());
            emitter.complete();
            return emitter;
        }

        @GetMapping("/any")
        Object any() {
            return answer.get();
        }
    }

    @RestControllerAdvice
    static class CatchAll {
        @ExceptionHandler
        ResponseEntity<String> handle(Exception failure) {
            return ResponseEntity.internalServerError().body("the host's own: " + failure.getMessage());
        }
    }

    @BeforeAll
    static void start() {
        server = new Server(
                new SpringApplicationBuilder(Host.class),
                "--spring.config.name=none",
                "--server.address=127.0.0.1",
                "--spring.jackson.factory.constraints.read.max-document-length=65536");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void openTable() {
        table = Skull.table(3, SkullRules.standard()).open();
    }

    private static String bodyFor(Object value) {
        answer = () -> value;
        return server.get("/any").body();
    }

    @Test
    void typedControllersGiveTheBytesOfGameJson() {
        var accepted = server.post("/commands", PLACE);
        assertThat(accepted.headers().firstValue("Content-Type")).hasValue("application/json");
        assertThat(accepted.body())
                .isEqualTo(JSON.writeResult(
                        Result.accepted(1, table.updateAt(ANN, 1).events(), false)));
        assertThat(server.post("/commands", PLACE).body())
                .contains("notAwaited")
                .isEqualTo(JSON.writeResult(table.submit(ANN, JSON.readCommand(PLACE))));

        var opening = table.updateAt(ANN, 0);
        assertThat(server.get("/view").body()).isEqualTo(JSON.writeView(table.view(ANN)));
        assertThat(server.get("/update").body()).isEqualTo(JSON.writeUpdate(opening));
        assertThat(server.get("/event").body())
                .isEqualTo(JSON.writeEvent(opening.events().get(0)));
        assertThat(bodyFor(JSON.readCommand(PLACE))).isEqualTo(JSON.writeCommand(JSON.readCommand(PLACE)));
        var prompt = Skull.type().prompt(opening.view());
        assertThat(bodyFor(prompt)).isEqualTo(JSON.writeMessage(prompt));
        Result<SkullEvent> eventless = Result.accepted(1, List.of(), false);
        assertThat(bodyFor(eventless)).isEqualTo(JSON.writeResult(eventless));
    }

    @Test
    void valuesMayBeNestedInTheHostsRecordsAndLists() {
        var update = table.updateAt(ANN, 0);
        assertThat(bodyFor(new Page(ANN, update.view(), List.of(update, update))))
                .isEqualTo("{\"seat\":0,\"view\":%1$s,\"updates\":[%2$s,%2$s]}"
                        .formatted(JSON.writeView(update.view()), JSON.writeUpdate(update)));

        String move = "{\"note\":\"hi\",\"command\":" + JSON.writeCommand(JSON.readCommand(PLACE)) + "}";
        assertThat(server.post("/moves", move).body()).isEqualTo(move);
        assertProblem(server.post("/moves", "{\"command\":{\"type\":\"bid\"}}"), 400, "count");
    }

    @Test
    void aSeatIsItsNumberInABodyAndAKey() {
        assertThat(server.post("/seats/2", "[0,1]").body()).isEqualTo("{\"2\":[0,1]}");
        assertProblem(server.post("/seats/2", "[\"Ann\"]"), 400, "expected a seat's number");
    }

    @Test
    void anEmitterSendsTheSameBytes() {
        var barbarossa = Barbarossa.table(3, BarbarossaRules.standard()).open();
        barbarossa
                .submit(ANN, new BarbarossaCommand.Sculpt("急須", "きゅうす", List.of(), "🫖"))
                .orThrow();
        var update = barbarossa.updateAt(ANN, 1);
        answer = () -> update;
        assertThat(server.get("/stream").body())
                .contains("急須", "🫖")
                .isEqualTo("data: " + Barbarossa.json().writeUpdate(update) + "\n\n");
    }

    @Test
    void textIsUtf8InBothDirectionsAcrossJacksonsBuffers() {
        for (String padding : List.of("", "ß")) {
            String ask = Barbarossa.json().writeCommand(new BarbarossaCommand.Ask(0, padding + "🫖".repeat(9000)));
            assertThat(server.post("/barbarossa", ask).body()).isEqualTo("[" + ask + "]");
        }
    }

    @Test
    void whatHoldsSecretsIsRefusedRatherThanReflected() {
        var step = Skull.opening(3, SkullRules.standard(), RandomSource.secure());
        var player = table.view(ANN).seat(ANN);
        for (Object mistake : List.of(table, step, step.state(), Save.of(table.save()), player)) {
            for (Object body : List.of(mistake, Map.of("nested", List.of(1, mistake)))) {
                answer = () -> body;
                var response = server.get("/any");
                assertThat(response.statusCode()).isEqualTo(500);
                assertThat(response.body())
                        .startsWith("the host's own: ")
                        .contains("no JSON")
                        .doesNotContain("{");
            }
        }
    }

    @Test
    void badJsonNamesItsPathAndCause() {
        var wrongType = server.post("/commands", "{\"type\":\"bid\",\"count\":\"x\"}");
        assertThat(assertProblem(wrongType, 400, "$.count: expected a whole number"))
                .isEqualTo("badJson");
        assertThat(table.version()).isZero();
    }

    @Test
    void withJacksonsLimitAHugeBodyIsRefusedBeforeItHasBeenSent() throws IOException {
        String head = """
                POST /commands HTTP/1.1\r
                Host: localhost\r
                Content-Type: application/json\r
                Content-Length: 1000000000\r
                \r
                """;
        for (String start : List.of("", "{\"type\":\"")) {
            assertThat(server.statusOfRaw(head + start + " ".repeat(100_000))).isEqualTo(500); // From the catch-all.
        }
    }

    @Test
    void orThrowIsAConflict() {
        var response = server.post("/bids", "{\"type\":\"bid\",\"count\":1}");
        var rejected = (Result.Rejected<SkullEvent>) table.submit(ANN, new SkullCommand.Bid(1));
        assertThat(assertProblem(response, 409, rejected.reason().code())).isEqualTo("rejected");
    }

    @Test
    void aFailedStoreShowsNoSql() {
        answer = () -> {
            throw new StoreException(3, new SQLException("INSERT " + table.save()));
        };
        var response = server.get("/any");
        assertThat(assertProblem(response, 503, "the storage failed")).isEqualTo("storeFailed");
        assertThat(response.body()).doesNotContain("INSERT", "checksum");
    }

    @Test
    void aDamagedSaveIsTheServersFault() {
        answer = () -> Skull.restore(table.save().replace("\"players\":3", "\"players\":4"));
        assertThat(assertProblem(server.get("/any"), 500, "damaged at line 1")).isEqualTo("badSave");
    }

    @Test
    void otherExceptionsAreLeftToTheHost() {
        answer = () -> {
            throw new IllegalStateException("out of clay");
        };
        assertThat(server.get("/any").body()).isEqualTo("the host's own: out of clay");
    }
}
