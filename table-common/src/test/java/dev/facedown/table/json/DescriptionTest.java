package dev.facedown.table.json;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.STRING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.suites.hosting.Patches;
import dev.facedown.table.JsonException;
import java.time.DayOfWeek;
import java.util.AbstractSequentialList;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is kept from one run of a description to the next, its keys and a buffer, never shows in the result. */
class DescriptionTest {
    /** Its key depends on its value, which a description's should not. */
    private static final Codec<Integer> CHANGEABLE = Codecs.object("Changeable", f -> {
        int number = f.field("n", INT, n -> n);
        f.derived(number % 2 == 0 ? "even" : "odd\"", INT, n -> number);
        return number;
    });

    private static String changeable(int n) {
        return "{\"n\":" + n + (n % 2 == 0 ? ",\"even\":" : ",\"odd\\\"\":") + n + "}";
    }

    @Test
    void readingRunsTheStepThatBuildsAndWritingSkipsItAfterTheFirstTime() {
        List<Integer> built = new ArrayList<>();
        Codec<Integer> costly = Codecs.object("Costly", f -> {
            int number = f.field("n", INT, n -> n);
            return f.building(() -> {
                built.add(number);
                return number;
            });
        });
        assertThat(costly.list().write(List.of(1, 2, 3)).text()).isEqualTo("[{\"n\":1},{\"n\":2},{\"n\":3}]");
        assertThat(costly.read(Json.parse("{\"n\":4}"))).isEqualTo(4);
        assertThat(built).containsExactly(1, 4);
    }

    @Test
    void aFieldNamedInTheStepThatBuildsIsRefusedEveryTimeAndNeverLost() {
        Codec<Integer> mistaken = Codecs.object("Mistaken", f -> f.building(() -> f.field("n", INT, n -> n)));
        for (int tries = 0; tries < 2; tries++) {
            assertThatExceptionOfType(IllegalStateException.class)
                    .isThrownBy(() -> mistaken.write(7))
                    .withMessageContaining("name every field before");
        }
    }

    @Test
    void aListThatIsSlowToIndexIsWalkedOnce() {
        List<Integer> numbers = IntStream.range(0, 20).boxed().toList();
        List<Integer> walkedOnly = new AbstractSequentialList<>() {
            @Override
            public ListIterator<Integer> listIterator(int index) {
                assertThat(index).isZero();
                return numbers.listIterator();
            }

            @Override
            public int size() {
                return numbers.size();
            }
        };
        assertThat(INT.list().write(walkedOnly).text())
                .isEqualTo(INT.list().write(numbers).text());
        assertThat(INT.list().patch(numbers, walkedOnly).text()).isEqualTo("[]");
    }

    @Test
    void aKeyNamedTwiceIsWrittenOnceWithItsLastValueAndHidesNoUnknownKey() {
        Codec<Integer> twice = Codecs.object("Twice", f -> {
            f.derived("a", STRING, n -> "first");
            f.derived("b", INT, n -> -n);
            return f.field("a", INT, n -> n);
        });
        assertThat(twice.list().write(List.of(1, 10)).text()).isEqualTo("[{\"a\":1,\"b\":-1},{\"a\":10,\"b\":-10}]");
        assertThat(twice.patch(1, 10).text())
                .isEqualTo(twice.write(1).patchTo(twice.write(10)).text());
        assertThatExceptionOfType(JsonException.class)
                .isThrownBy(() -> twice.read(Json.parse("{\"a\":1,\"c\":1}")))
                .withMessage("$.c: the key is unknown; known are [a, b, a]");
    }

    @Test
    void keysThatChangeAreWrittenAsTheyAreNamed() {
        for (int n = -1; n <= 101; n++) {
            assertThat(CHANGEABLE.write(n).text()).isEqualTo(changeable(n));
            assertThat(CHANGEABLE.read(Json.parse(changeable(n)))).isEqualTo(n);
        }
    }

    @Test
    void aPatchFollowsKeysThatChangeAndAGetterThatUsesAnEarlierField() {
        assertThat(CHANGEABLE.patch(2, 4).text()).isEqualTo("""
                [{"op":"replace","path":"/n","value":4},{"op":"replace","path":"/even","value":4}]""");
        Patches.assertTurns(changeable(2), CHANGEABLE.patch(2, 3).text(), changeable(3));
    }

    @Test
    void moreThreadsThanThereAreSpareBuffersEachGetTheirOwnText() throws Exception {
        List<Callable<Boolean>> writers = new ArrayList<>();
        for (int thread = 0; thread < 40; thread++) {
            int first = 1000 * thread;
            writers.add(() -> IntStream.range(first, first + 1000)
                    .allMatch(n -> CHANGEABLE.write(n).text().equals(changeable(n))));
        }
        ExecutorService threads = Executors.newFixedThreadPool(writers.size());
        try {
            for (Future<Boolean> sound : threads.invokeAll(writers)) {
                assertThat(sound.get()).isTrue();
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void aGetterMayWriteADocumentOfItsOwn() {
        Codec<Integer> outer = Codecs.object("Outer", f -> {
            f.derived("inner", STRING, n -> INT.list().write(List.of(n, n)).text());
            return f.field("n", INT, n -> n);
        });
        assertThat(outer.write(5).text()).isEqualTo("{\"inner\":\"[5,5]\",\"n\":5}");
    }

    @Test
    void nothingOfALongOrFailedDocumentIsInTheNext() {
        for (int length : List.of(100, 10_000, 100_000)) {
            assertThat(STRING.write("s".repeat(length)).text()).hasSize(length + 2);
            assertThat(STRING.list().write(List.of()).text()).isEqualTo("[]");
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> Codecs.family("None").list().write(List.of("secret")));
        assertThat(INT.write(1).text()).isEqualTo("1");
    }

    @Test
    void whatWasWrittenIsReadPastTheLimitsOnParsing() {
        Codec<List<Integer>> numbers = INT.list();
        List<Integer> many = IntStream.range(0, 200_001).boxed().toList();
        assertThat(numbers.read(numbers.write(many))).isEqualTo(many);

        Json deep = Json.parse("[".repeat(32) + "]".repeat(32));
        assertThat(Codecs.JSON.list().write(List.of(deep)).patchTo(deep).text()).contains("remove");
    }

    @Test
    void anEnumsCodecMayHaveSomeOfItsConstantsInAnyOrder() {
        DayOfWeek[] days = {DayOfWeek.SUNDAY, DayOfWeek.TUESDAY, DayOfWeek.MONDAY};
        assertThat(Codecs.words("Day", days).list().write(List.of(days)).text())
                .isEqualTo("[\"sunday\",\"tuesday\",\"monday\"]");
    }
}
