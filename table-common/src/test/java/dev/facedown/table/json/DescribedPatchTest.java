package dev.facedown.table.json;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.hosting.Patches;
import dev.facedown.table.internal.json.JsonPrinter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A patch and a sorted text are made straight from the values, and are just what their parsed JSON would give. */
class DescribedPatchTest {
    private sealed interface Node {}

    private record Word(String value, Optional<Integer> weight) implements Node {}

    private record Count(int value) implements Node {}

    private record Raw(Json value) implements Node {}

    private record Branch(List<Node> value, String note) implements Node {}

    /** Every member has the key "value", each for another type. */
    private static Codec<Node> nodes(int depth) {
        Family<Node> leaves = Codecs.<Node>family("Node")
                .with(
                        "word",
                        Word.class,
                        f -> new Word(f.field("value", STRING, Word::value), f.optional("a/b~\"", INT, Word::weight)))
                .with("count", Count.class, f -> new Count(f.field("value", INT, Count::value)))
                .with("raw", Raw.class, f -> new Raw(f.field("value", Codecs.JSON, Raw::value)));
        if (depth == 0) {
            return leaves;
        }
        Codec<List<Node>> children = nodes(depth - 1).list();
        return leaves.with(
                "branch",
                Branch.class,
                f -> new Branch(
                        f.field("value", children, Branch::value), f.unlessDefault("note", STRING, Branch::note, "")));
    }

    private static final Codec<Node> NODES = nodes(3);

    private static Node node(Random random, int depth) {
        List<String> words = List.of("", "nil", "\n\"あ", "x".repeat(60), "y".repeat(200));
        String word = words.get(random.nextInt(words.size()));
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0 -> new Word(word, Optional.of(random.nextInt(3)).filter(weight -> weight > 0));
            case 1 -> new Count(random.nextInt(3) * 500);
            case 2 -> new Raw(Json.parse(random.nextBoolean() ? "null" : "{\"z\":[null],\"b\":null,\"a\":1}"));
            default ->
                new Branch(
                        Stream.generate(() -> node(random, depth - 1))
                                .limit(random.nextInt(depth == 1 ? 13 : 4))
                                .toList(),
                        word);
        };
    }

    /** Returns a node that shares most of its parts with another. */
    private static Node changed(Node node, Random random, int depth) {
        if (!(node instanceof Branch branch) || random.nextInt(8) == 0) {
            return node(random, depth);
        }
        List<Node> children = new ArrayList<>(branch.value());
        children.replaceAll(child -> random.nextInt(3) == 0 ? changed(child, random, depth - 1) : child);
        children.removeIf(child -> random.nextInt(9) == 0);
        if (random.nextInt(3) == 0) {
            children.add(random.nextInt(children.size() + 1), node(random, depth - 1));
        }
        return new Branch(children, branch.note());
    }

    @Property(seed = "2027", tries = 500)
    void theyAreThoseOfTheParsedText(@ForAll long seed) {
        Random random = new Random(seed);
        Node earlier = node(random, 3);
        Node later = changed(earlier, random, 3);
        Json from = NODES.write(earlier);
        Json to = NODES.write(later);

        String patch = NODES.patch(earlier, later).text();
        Patches.assertTurns(from.text(), patch, to.text());
        assertThat(patch).isEqualTo(from.patchTo(to).text());
        assertThat(NODES.writeSorted(later).text()).isEqualTo(JsonPrinter.print(to.tree(), true));
    }

    private record Player(String name, int score) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Player that && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    @Test
    void anObjectsOwnEqualsHidesNoChange() {
        Codec<Player> players = Codecs.object(
                "Player", f -> new Player(f.field("name", STRING, Player::name), f.field("score", INT, Player::score)));
        assertThat(players.list()
                        .patch(List.of(new Player("a", 1)), List.of(new Player("a", 2)))
                        .text())
                .isEqualTo("[{\"op\":\"replace\",\"path\":\"/0/score\",\"value\":2}]");
    }
}
