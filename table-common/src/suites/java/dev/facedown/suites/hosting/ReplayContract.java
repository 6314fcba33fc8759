package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Replay;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A finished game's replay has every command and every secret, and an unfinished game has no replay. */
public interface ReplayContract<C, E, V> extends Hosted<C, E, V> {

    @Property(tries = 5, seed = SEED)
    default void aReplaysCommandsPlayTheSameGameAgain(@ForAll long seed) {
        Table<C, E, V> played = fourPlayers(seed).open();
        while (!played.isOver()) {
            move(played, played.awaiting().get(0)).orThrow();
        }
        Replay<C, E, V> replay = type().replay(played.save());
        Table<C, E, V> again = fourPlayers(seed).open();
        assertThat(replay.command(0)).isEmpty();
        for (long version = 1; version <= replay.lastVersion(); version++) {
            Seat actor = replay.update(Viewer.spectator(), version).actor().orElseThrow();
            again.submit(actor, replay.command(version).orElseThrow()).orThrow();
            assertThat(replay.update(actor, version)).isEqualTo(played.updateAt(actor, version));
        }
        assertThat(again.outcome()).isEqualTo(played.outcome());
        assertThat(replay.players()).isEqualTo(4);
    }

    @Property(tries = 3, seed = SEED)
    default void aSentenceDiffersFromTheSpectatorsExactlyIfItsEventHadASecret(@ForAll long seed) {
        Replay<C, E, V> replay = type().replay(playedByBots(seed).save());
        int secrets = 0;
        for (Locale language : type().languages()) {
            Narrator<E> narrator = type().narrator(language).withNames(seat -> "<" + seat.index() + ">");
            for (long version = 0; version <= replay.lastVersion(); version++) {
                Update<E, V> watched = replay.update(Viewer.spectator(), version);
                List<String> told = replay.tell(version, narrator);
                assertThat(told).hasSameSizeAs(watched.events());
                for (int index = 0; index < told.size(); index++) {
                    E event = replay.events(version).get(index);
                    boolean secret = !event.equals(watched.events().get(index));
                    assertThat(told.get(index).equals(narrator.tell(event, Viewer.spectator())))
                            .as(told.get(index))
                            .isEqualTo(!secret);
                    assertThat(playersText(event, narrator)).allMatch(told.get(index)::contains);
                    secrets += secret ? 1 : 0;
                }
            }
        }
        assertThat(secrets).isPositive();
    }

    /** Returns all the text that any seat is told with an event. */
    private List<String> playersText(E event, Narrator<E> narrator) {
        return IntStream.range(0, 4)
                .mapToObj(seat -> narrator.message(event, Seat.of(seat)))
                .map(Message::arguments)
                .flatMap(List::stream)
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .toList();
    }

    @Example
    default void aTimeOutAndAnAbortHaveNoCommand() {
        Table<C, E, V> table = fourPlayers(1).open();
        table.timeOut(Seat.of(2), 0).orThrow();
        table.abort().orThrow();
        Replay<C, E, V> replay = type().replay(table.save());
        Narrator<E> narrator = type().narrator(Locale.ENGLISH);

        assertThat(List.of(replay.command(1), replay.command(2))).allMatch(command -> command.isEmpty());
        assertThat(replay.tell(1, narrator))
                .startsWith("Player 3 ran out of time.")
                .hasSize(1 + replay.events(1).size());
        assertThat(replay.tell(2, narrator)).endsWith("The game was aborted, with no winner.");
        assertThat(replay).hasToString("Replay[" + type().name() + ", to version 2]");
        for (long missing : List.of(-1L, 3L, 1L << 32)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> replay.events(missing))
                    .withMessage("the game has versions 0 to 2, not " + missing);
        }
        assertThatIllegalArgumentException().isThrownBy(() -> replay.update(Seat.of(4), 0));
    }

    @Example
    default void aGameThatIsNotOverHasNoReplay() {
        Table<C, E, V> table = playedByBots(1);
        assertThatIllegalStateException()
                .isThrownBy(() -> type().replay(Save.of(table.save()).withVersion(table.version() - 1)))
                .withMessageContaining("not over");
    }
}
