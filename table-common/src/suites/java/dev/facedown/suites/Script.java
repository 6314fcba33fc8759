package dev.facedown.suites;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Rejection;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.json.Json;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Plays a game from a text script, whose steps are separated by semicolons or line breaks.
 *
 * <pre>
 * 2 bid 3              seat 2 sends that command, and it is accepted
 * ! 2 bid 3 : code     it is rejected with that code, and nothing changes
 * 2 timeOut            the host times seat 2 out
 * draw 3               the next draw gives 3; any other gives 0
 * = wins 1 0 -         the spectator's view has this field, or its seats do; a dash matches anything
 * = events a b         the last accepted step had events of these types
 * = draws 4 2          the last accepted step drew with these bounds
 * </pre>
 *
 * A game adds steps of its own by overriding {@link #step}.
 */
public class Script<C, E, V> {
    public final Table<C, E, V> table;

    private final Subject<C, E, V> subject;
    private final Queue<Integer> draws = new ArrayDeque<>();
    private final List<Integer> bounds = new ArrayList<>();
    private Rejection lastRejection;

    public Script(Subject<C, E, V> subject, int players, String rules) {
        this.subject = subject;
        table = subject.game()
                .table(players, Json.parse(rules))
                .random(bound -> {
                    bounds.add(bound);
                    return draws.isEmpty() ? 0 : draws.remove();
                })
                .open();
    }

    /** Makes a test of each case in a file. A case opens with {@code game players rules | what it shows}. */
    public static Stream<DynamicTest> cases(String file, BiFunction<Integer, String, Script<?, ?, ?>> opener) {
        return Arrays.stream(Golden.read(Path.of(file)).strip().split("\n\n", -1))
                .map(text -> {
                    String[] parts = text.split(" \\| |\n", 3);
                    String[] setUp = parts[0].split(" ", 3);
                    return DynamicTest.dynamicTest(
                            parts[1],
                            () -> opener.apply(Integer.valueOf(setUp[1]), setUp[2])
                                    .play(parts[2]));
                });
    }

    /** Plays the steps, and checks that the journal then restores to the same game. */
    public final Script<C, E, V> play(String steps) {
        for (String step : steps.split("[;\n]", -1)) {
            try {
                if (!step.isBlank()) {
                    step(List.of(step.strip().split(" +", -1)));
                }
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("at \"" + step.strip() + "\": " + failure.getMessage(), failure);
            }
        }
        assertThat(subject.game().state(Save.of(table.save())).view(Seat.of(0))).isEqualTo(view(0));
        return this;
    }

    public final V view(int seat) {
        return table.view(Seat.of(seat));
    }

    /** Returns the events of the last accepted step, as this viewer got them. */
    public final List<E> lastEvents(Viewer viewer) {
        return table.updateAt(viewer, table.version()).events();
    }

    public final Rejection lastRejection() {
        return lastRejection;
    }

    protected void step(List<String> words) {
        List<String> rest = words.subList(1, words.size());
        switch (words.get(0)) {
            case "draw" -> draws.add(Integer.valueOf(rest.get(0)));
            case "=" -> assertShows(rest.get(0), rest.subList(1, rest.size()));
            case "!" -> assertRejected(rest);
            default -> {
                bounds.clear();
                send(words).orThrow();
            }
        }
    }

    private void assertRejected(List<String> words) {
        int colon = words.size() - 2;
        if (colon < 0 || !words.get(colon).equals(":")) {
            throw new IllegalArgumentException("a rejection must end in \": code\", or any reason would pass");
        }
        List<?> before = List.of(table.save(), bounds.size());
        Result<E> result = send(words.subList(0, colon));
        assertThat(result).isInstanceOf(Result.Rejected.class);
        assertThat(List.of(table.save(), bounds.size())).isEqualTo(before);
        lastRejection = ((Result.Rejected<E>) result).reason();
        assertThat(lastRejection.code()).isEqualTo(words.get(colon + 1));
    }

    private Result<E> send(List<String> words) {
        Seat seat = Seat.of(Integer.parseInt(words.get(0)));
        return words.get(1).equals("timeOut")
                ? table.timeOut(seat, table.version())
                : table.submit(seat, command(words.subList(1, words.size())));
    }

    /** The words after the type fill the command's fields in order, and the last field takes all that are left. */
    private C command(List<String> words) {
        List<Shape.Field> fields = ((Shape.Union) Shapes.of(Internals.commands(subject.game())))
                .members().stream()
                        .filter(member -> member.name().equals(words.get(0)))
                        .findFirst()
                        .orElseThrow()
                        .fields();
        ObjectNode command = Trees.MAPPER.createObjectNode();
        for (int i = 0; i < Math.min(words.size(), fields.size()); i++) {
            Shape shape = fields.get(i).shape();
            String word = i == fields.size() - 1 ? String.join(" ", words.subList(i, words.size())) : words.get(i);
            boolean text = shape == Shape.Scalar.STRING || shape instanceof Shape.Words;
            command.set(fields.get(i).key(), text ? command.stringNode(word) : Trees.MAPPER.readTree(word));
        }
        return subject.json().readCommand(command.toString());
    }

    private void assertShows(String field, List<String> expected) {
        List<String> actual =
                new ArrayList<>(shown(field).map(JsonNode::asString).toList());
        for (int i = 0; i < Math.min(actual.size(), expected.size()); i++) {
            actual.set(i, expected.get(i).equals("-") ? "-" : actual.get(i));
        }
        assertThat(actual.stream().collect(joining(" "))).isEqualTo(String.join(" ", expected));
    }

    private Stream<JsonNode> shown(String field) {
        JsonNode update =
                Trees.MAPPER.readTree(subject.json().writeUpdate(table.updateAt(Viewer.spectator(), table.version())));
        JsonNode view = update.get("view");
        if (field.equals("draws")) {
            return Trees.MAPPER.valueToTree(bounds).valueStream();
        } else if (field.equals("events")) {
            return update.get("events").valueStream().map(event -> event.get("type"));
        }
        JsonNode value =
                view.has(field) ? view.get(field) : view.path("outcome").get(field);
        if (value == null) {
            return view.get("seats").valueStream().map(seat -> seat.required(field));
        }
        return value.isArray() ? value.valueStream() : Stream.of(value);
    }
}
