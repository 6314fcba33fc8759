package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.examples.web.bench.ServerProcess;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashIT {
    private static final int KILLS = 20;

    @TempDir
    Path folder;

    private volatile ServerProcess server;
    private volatile boolean resigning;

    @ParameterizedTest
    @ValueSource(strings = {"SQLite", "PostgreSQL"})
    void aServerKilledInMidGameLosesNoAcknowledgedMoveAndPlaysNoneTwice(String kind) throws Exception {
        String db = kind.equals("SQLite") ? "jdbc:sqlite:" + folder.resolve("games.db") : Postgres.newDatabase();
        start(db);
        try {
            ApiClient.Links links = api().create("{'game':'barbarossa','seats':[{},{},{}]," + "'rules':{'goal':1000}}");
            var players = IntStream.range(0, 3)
                    .mapToObj(seat -> new BotClient<>(
                            Barbarossa.type(), this::api, links, Seat.of(seat), randomUntilResigning(seat)))
                    .toList();

            for (int kill = 0; kill < KILLS; kill++) {
                int enough = acknowledged(players) + 2 + kill % 5;
                await().pollInterval(Duration.ofMillis(3))
                        .atMost(Duration.ofMinutes(1))
                        .failFast(() -> players.forEach(BotClient::assertStillPlaying))
                        .until(() -> acknowledged(players) >= enough);
                server.close();

                Journal journal = Journal.of(db, links);
                assertThat(journal.table(Barbarossa.type()).isOver()).isFalse();
                for (int seat = 0; seat < players.size(); seat++) {
                    assertThat(journal.versionsById(Seat.of(seat)).entrySet())
                            .containsAll(players.get(seat).acknowledged.entrySet());
                }
                start(db);
            }
            resigning = true;
            players.forEach(BotClient::awaitEnd);

            Journal journal = Journal.of(db, links);
            players.forEach(player -> player.assertAgreesWith(journal));
        } finally {
            server.close();
        }
    }

    private void start(String db) throws IOException {
        List<String> jvm = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dorg.sqlite.tmpdir=" + folder);
        server = new ServerProcess(jvm, "--db", db, "--messages-per-second", "100000");
    }

    private ApiClient api() {
        return new ApiClient(server.address());
    }

    /** Random play almost never solves a sculpture, so the game outlasts the kills. */
    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> randomUntilResigning(int seat) {
        var random = BarbarossaBots.random(RandomSource.seeded(seat));
        return view -> resigning && view.awaiting().contains(Seat.of(seat))
                ? Optional.of(new BarbarossaCommand.Resign())
                : random.choose(view);
    }

    private static int acknowledged(List<? extends BotClient<?, ?, ?>> players) {
        return players.stream().mapToInt(player -> player.acknowledged.size()).sum();
    }
}
