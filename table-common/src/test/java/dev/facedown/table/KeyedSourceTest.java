package dev.facedown.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.squareup.moshi.Moshi;
import dev.facedown.suites.Golden;
import dev.facedown.suites.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyedSourceTest {
    private static final String MANUAL = Golden.read(Path.of("../docs/randomness.md"));
    private static final Pattern VECTOR = Pattern.compile("(?m)^\\| `(.+)` \\| (\\d+) \\| (\\d+) \\| ([\\d, ]+) \\|$");
    private static final byte[] SECRET = "0123456789abcdef".getBytes(UTF_8);

    private record Vector(String secret, int bound, long first, List<Integer> draws) {}

    private static List<Vector> vectors() {
        List<Vector> vectors = VECTOR.matcher(MANUAL)
                .results()
                .map(row -> new Vector(
                        row.group(1),
                        Integer.parseInt(row.group(2)),
                        Long.parseLong(row.group(3)),
                        Arrays.stream(row.group(4).split(", "))
                                .map(Integer::valueOf)
                                .toList()))
                .toList();
        assertThat(vectors).hasSize(6);
        return vectors;
    }

    private static List<Integer> draws(RandomSource source, int count, int bound) {
        return IntStream.range(0, count).mapToObj(i -> source.nextInt(bound)).toList();
    }

    @Test
    void theManualsVectorsAreTheSourcesDraws() {
        for (Vector vector : vectors()) {
            RandomSource source = RandomSource.keyed(vector.secret.getBytes(UTF_8));
            assertThat(draws(source.after(vector.first), vector.draws.size(), vector.bound))
                    .isEqualTo(vector.draws);
        }
    }

    @Test
    void theManualsJavaScriptGivesItsVectorsWithNodesHmac() throws Exception {
        StringBuilder script = new StringBuilder(MANUAL.split("```js\n", -1)[1].split("```", -1)[0]);
        for (Vector vector : vectors()) {
            for (int i = 0; i < vector.draws.size(); i++) {
                script.append("console.log(String(draw(Buffer.from('%s'), %s, %s)));\n"
                        .formatted(vector.secret, vector.first + i, vector.bound));
            }
        }
        Process node = node();
        try (var input = node.getOutputStream()) {
            input.write(script.toString().getBytes(UTF_8));
        }

        assertThat(new String(node.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactlyElementsOf(vectors().stream()
                        .flatMap(vector -> vector.draws.stream().map(String::valueOf))
                        .toList());
        assertThat(node.waitFor()).isZero();
    }

    /** CI names its Node, and then a missing one is a failure. */
    private static Process node() throws IOException {
        String named = System.getenv("FACEDOWN_TEST_NODE");
        try {
            return new ProcessBuilder(named == null ? "node" : named)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            assumeTrue(named != null, "Node is installed");
            throw missing;
        }
    }

    @Test
    void aBoundThatAPlainRemainderWouldFavourIsEven() {
        // 2^32 is 2.5 of these bounds, so with no rejection 60% of the draws would be in the lower half.
        int bound = 1_717_986_918;

        assertThat(draws(RandomSource.keyed(SECRET), 10_000, bound))
                .filteredOn(draw -> draw < bound / 2)
                .hasSizeBetween(4850, 5150);
    }

    @Test
    void aDrawIsReachedAtOnceFromAnyThreadWhateverCameBefore() {
        int oftenRejects = 1_431_655_766;
        RandomSource source = RandomSource.keyed(SECRET);
        List<Integer> inOrder = draws(source, 2000, oftenRejects);

        assertThat(IntStream.range(0, 2000)
                        .parallel()
                        .mapToObj(n -> source.after(7).after(n).nextInt(oftenRejects))
                        .toList())
                .isEqualTo(inOrder);
    }

    @Test
    void theSecretIsCopiedAndNeitherItsHashNorPaddingStandsInForIt() throws Exception {
        byte[] secret = new byte[100];
        RandomSource source = RandomSource.keyed(secret);
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(secret);
        secret[0] = 1;

        List<Integer> draws = draws(source, 3, Integer.MAX_VALUE);
        assertThat(draws)
                .isEqualTo(draws(RandomSource.keyed(new byte[100]), 3, Integer.MAX_VALUE))
                .isNotEqualTo(draws(RandomSource.keyed(hash), 3, Integer.MAX_VALUE));
        assertThat(draws(RandomSource.keyed(new byte[16]), 3, Integer.MAX_VALUE))
                .isNotEqualTo(draws(RandomSource.keyed(new byte[17]), 3, Integer.MAX_VALUE));
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RandomSource.keyed(new byte[15]))
                .withMessage("the secret needs at least 16 bytes, but has 15");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RandomSource.keyed(SECRET).nextInt(0))
                .withMessageContaining("bound");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RandomSource.keyed(SECRET).after(-1))
                .withMessageContaining("negative");
    }

    @Test
    void nothingPrintsOrSerialisesTheSecret() {
        RandomSource source = RandomSource.keyed(SECRET);

        assertThat(source).hasToString("RandomSource.keyed");
        for (RandomSource held : List.of(source, RandomSource.checked(source))) {
            assertThatThrownBy(() -> Trees.MAPPER.writeValueAsString(held)).hasMessageContaining("has no JSON");
        }
        assertThatThrownBy(() -> new Gson().toJson(source)).hasMessageContaining("java.lang.Class");
        assertThatThrownBy(
                        () -> new Moshi.Builder().build().adapter(Object.class).toJson(source))
                .hasMessageContaining("java.lang.Class");
    }
}
