package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Playthrough.Turn;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Button;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plays two games that differ only in what one viewer may not know, and compares all that the viewer is given. */
public final class Twins<C, E, V> {
    private static final int LONG_MENU = 50;

    private final Subject<C, E, V> subject;
    private final GameType<C, E, V> type;
    private final Function<V, List<Message>> board;
    private final Random random;
    private final Playthrough<C, E, V> original;
    private final Viewer viewer;
    private final Side first;
    private final Side second;

    /** One of the two games: its table, and the state and events with every secret. */
    private final class Side {
        final Table<C, E, V> table;
        final Autoplay<C, E, V> autoplay;
        GameState<C, E, V> state;
        List<E> events;
        Object entry;
        C command;

        Side(RandomSource luck) {
            table = original.builder()
                    .random(luck)
                    .store(stored -> {
                        events = Playthrough.events(subject, stored.line());
                        entry = stored;
                    })
                    .open();
            autoplay = Autoplay.of(table).decisionTime(Duration.ofMillis(1)).bank(Duration.ofMinutes(1));
            state = subject.game().state(Save.of(table.save()));
        }

        Result<E> play(Turn<C> turn) {
            Result<E> result = turn.playAt(table).orThrow();
            events.forEach(event -> state = state.apply(event));
            command = turn.command();
            return result;
        }

        List<?> shown() {
            return events.stream()
                    .flatMap(event -> subject.shows(event, viewer).stream())
                    .toList();
        }

        /** Everything that the viewer is given, by value, as bytes and in words. */
        List<Object> given(List<C> probes) {
            Update<E, V> update = table.updateAt(viewer, table.version());
            List<Object> given = new ArrayList<>(List.of(update, subject.json().writeUpdate(update)));
            given.add(subject.json().writePatch(table.updateAt(viewer, table.version() - 1), update));
            // Times are given as versions, so any difference in what autoplay says would come from a secret.
            given.add(List.of(autoplay.deadlines(table.version()), autoplay.dueAfter(update, table.version())));
            // A private field shows in none of the rest, but a debugger or a serializer would find it.
            given.add(Internals.valuesIn(update));
            for (Locale language : List.of(Locale.ENGLISH, Locale.JAPANESE)) {
                given.add(subject.narrator(language).tell(update, viewer));
                events.forEach(event -> given.add(subject.narrator(language).tell(event, viewer)));
            }
            // A message holds its arguments, whether or not a pattern shows them.
            Narrator<E> narrator = subject.narrator(Locale.ENGLISH);
            given.add(narrator.messages(update, viewer));
            events.forEach(event -> given.add(narrator.message(event, viewer)));
            given.add(inChat(update.view()));
            if (viewer instanceof Seat seat) {
                probes.forEach(probe -> given.add(state.check(seat, probe)));
            }
            // Anyone may read a log, so even others' views and unredacted events must print alike.
            given.add(List.of(table, state, events, entry, String.valueOf(command))
                    .toString());
            original.viewers()
                    .forEach(anyone -> given.add(table.updateAt(anyone, table.version()) + " " + table.view(anyone)));
            return given;
        }

        /** The board, the prompt and the buttons. Other boards are drawn first, in case one is remembered. */
        private List<String> inChat(V view) {
            original.seats()
                    .forEach(seat -> assertThat(board.apply(table.view(seat))).isNotEmpty());
            return Stream.of(board.apply(view).stream(), Stream.of(type.prompt(view)), labels(type.buttons(view)))
                    .flatMap(messages -> messages)
                    .map(subject.json()::writeMessage)
                    .toList();
        }

        /** A long menu is a row of numbers, so its first few stand for all. */
        private Stream<Message> labels(List<Button<C>> menu) {
            return menu.stream()
                    .limit(menu.size() > LONG_MENU ? 2 : LONG_MENU)
                    .flatMap(button -> Stream.concat(
                            Stream.concat(Stream.of(button.label()), button.question().stream()),
                            labels(button.buttons())));
        }
    }

    public Twins(Subject<C, E, V> subject, long seed) {
        this(subject, seed, subject.type()::board);
    }

    /** Takes a board other than the game's own, to show that one which leaks is caught. */
    Twins(Subject<C, E, V> subject, long seed, Function<V, List<Message>> board) {
        this.subject = subject;
        this.board = board;
        type = subject.type();
        random = Playthrough.random(~seed);
        original = new Playthrough<>(subject, seed);
        viewer = original.viewers().get(random.nextInt(original.viewers().size()));
        first = new Side(original.luck());
        second = new Side(subject.hidesDraws() ? otherLuckAtTimes() : original.luck());
    }

    private RandomSource otherLuckAtTimes() {
        return new RandomSource() {
            @Override
            public int nextInt(int bound) {
                return random.nextInt(bound);
            }

            @Override
            public RandomSource after(long draws) {
                return second == null || random.nextBoolean() ? original.luck().after(draws) : this;
            }
        };
    }

    /** Compares the twins until the rules tell them apart, and returns at how many steps their secrets differed. */
    public int compare() {
        int differing = 0;
        for (Turn<C> turn : original.turns) {
            Optional<Turn<C>> twin = turn.command() == null
                    ? Optional.of(turn)
                    : subject.twin(turn.command(), turn.seat(), second.table.view(turn.seat()), viewer, random)
                            .map(turn::with);
            if (twin.isEmpty()) {
                break;
            }
            Result<E> firstResult = first.play(turn);
            Result<E> secondResult = second.play(twin.get());
            if (!first.shown().equals(second.shown())) {
                break;
            }
            List<C> probes = subject.probes(first.table.view(viewer), random);
            assertThat(second.given(probes)).as("what %s is given", viewer).isEqualTo(first.given(probes));
            assertThat(secondResult).hasToString(firstResult.toString());
            if (viewer.equals(turn.seat())) {
                assertThat(subject.json().writeResult(secondResult))
                        .isEqualTo(subject.json().writeResult(firstResult));
            }
            differing += first.state.equals(second.state) ? 0 : 1;
        }
        return differing;
    }
}
