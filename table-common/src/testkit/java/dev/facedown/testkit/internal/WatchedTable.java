package dev.facedown.testkit.internal;

import dev.facedown.table.Autoplay;
import dev.facedown.table.Button;
import dev.facedown.table.GameJson;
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
import dev.facedown.testkit.GameUnderTest;
import dev.facedown.testkit.internal.Playthrough.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One of two twin games: its table, its secrets, and all that a viewer is given after each move. */
final class WatchedTable<C, E, V> {
    private static final int LONG_MENU = 50;

    final Table<C, E, V> table;
    GameState<C, E, V> state;

    /** The latest version's events, with their secrets. */
    List<E> events = List.of();

    /** The latest version's draws. */
    final List<Integer> draws = new ArrayList<>();

    private final GameType<C, E, V> type;
    private final List<Viewer> everyone;
    private final Autoplay<C, E, V> autoplay;
    private RandomSource luck;
    private String printedEntry = "";
    private Optional<Turn<C>> turn = Optional.empty();
    private Optional<Result<E>> result = Optional.empty();

    WatchedTable(GameUnderTest<C, E, V> subject, Playthrough<C, E, V> game, RandomSource openingLuck) {
        type = subject.type();
        everyone = game.viewers();
        luck = openingLuck;
        table = game.builder()
                .random(bound -> {
                    draws.add(luck.nextInt(bound));
                    return draws.get(draws.size() - 1);
                })
                .store(entry -> {
                    events = Playthrough.events(type.json(), entry.line());
                    printedEntry = entry.toString();
                })
                .open();
        autoplay = Autoplay.of(table).decisionTime(Duration.ofMillis(1)).bank(Duration.ofMinutes(1));
        state = subject.game().state(Save.of(table.save()));
    }

    void play(Turn<C> next, RandomSource nextLuck) {
        luck = nextLuck;
        draws.clear();
        turn = Optional.of(next);
        result = Optional.of(next.playAt(table).orThrow());
        state = Playthrough.applied(state, events);
    }

    boolean hasTheSameSecretsAs(WatchedTable<C, E, V> other) {
        return turn.equals(other.turn) && events.equals(other.events) && state.equals(other.state);
    }

    List<String> eventsAsJson() {
        return events.stream().map(type.json()::writeEvent).toList();
    }

    /** Returns everything that the viewer is given at the latest version, by a name for a failure's message. */
    Map<String, Object> given(Viewer viewer, List<C> commandsToTry) {
        long version = table.version();
        Update<E, V> update = table.updateAt(viewer, version);
        GameJson<C, E, V> json = type.json();
        Map<String, Object> given = new LinkedHashMap<>();
        given.put("the events", update.events().stream().map(json::writeEvent).toList());
        given.put("the view", json.writeView(update.view()));
        given.put("the update's JSON", json.writeUpdate(update));
        given.put("the update", update);
        given.put("the patch", json.writePatch(table.updateAt(viewer, Math.max(0, version - 1)), update));
        if (turn.map(Turn::seat).filter(viewer::equals).isPresent()) {
            given.put("the result", result.map(json::writeResult));
        }
        // Times are given as versions, so any difference in what autoplay says would come from a secret.
        given.put("the deadlines", List.of(autoplay.deadlines(version), autoplay.dueAfter(update, version)));
        given.put("the values in the update's private fields", Reachable.valuesIn(update));
        for (Locale language : type.languages()) {
            Narrator<E> narrator = type.narrator(language);
            List<String> sentences = new ArrayList<>(narrator.tell(update, viewer));
            events.forEach(event -> sentences.add(narrator.tell(event, viewer)));
            given.put("the sentences in " + language.toLanguageTag(), sentences);
        }
        // A message holds its arguments, whether or not a pattern shows them.
        Narrator<E> narrator = type.narrator(Locale.ENGLISH);
        List<Message> messages = new ArrayList<>(narrator.messages(update, viewer));
        events.forEach(event -> messages.add(narrator.message(event, viewer)));
        given.put("the messages", messages.stream().map(json::writeMessage).toList());
        given.put("the board, the prompt and the buttons", display(update.view()));
        if (viewer instanceof Seat seat) {
            commandsToTry.forEach(c -> given.put("the rejection of " + json.writeCommand(c), state.check(seat, c)));
        }
        return given;
    }

    /** Returns what could reach a log. Anyone may read a log, so this has others' views and unredacted events too. */
    Map<String, Object> printed() {
        Map<String, Object> printed = new LinkedHashMap<>();
        printed.put("the state's toString", List.of(table, state, printedEntry).toString());
        printed.put("the events' toString", List.of(events, result).toString());
        printed.put("the command's toString", turn.map(Turn::command).toString());
        printed.put(
                "the views' toString",
                everyone.stream()
                        .map(anyone -> table.updateAt(anyone, table.version()) + " " + table.view(anyone))
                        .toList());
        return printed;
    }

    private List<String> display(V view) {
        // The other boards are drawn first, in case the type remembers a line of one.
        everyone.forEach(anyone -> type.board(table.view(anyone)));
        return Stream.of(type.board(view).stream(), Stream.of(type.prompt(view)), labels(type.buttons(view)))
                .flatMap(messages -> messages)
                .map(type.json()::writeMessage)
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
