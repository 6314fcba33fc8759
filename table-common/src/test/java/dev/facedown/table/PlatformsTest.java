package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.offender.Unportable;
import dev.facedown.suites.platforms.AndroidApi;
import dev.facedown.suites.platforms.PlatformsContract;
import dev.facedown.suites.platforms.Regexes;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PlatformsTest extends PlatformsContract {
    private final Path unportable =
            Path.of(Unportable.class.getResource("Unportable.class").toURI());

    PlatformsTest() throws URISyntaxException {
        super(Table.class, "table-common");
    }

    @Test
    void whatAndroidLacksIsFoundInCallsAndInMethodReferences() throws Exception {
        assertThat(AndroidApi.missingFor(unportable))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).endsWith("InputStream.readAllBytes()"),
                        line -> assertThat(line).endsWith("String.lines()"));
    }

    @Test
    void regexesAreFoundWhereverTheyAreUsed() throws Exception {
        Regexes regexes = new Regexes(unportable);

        assertThat(regexes.all()).containsExactlyInAnyOrder("(?U)a", "[0-9]", "\\d", "\\p{L}", "\\p{Lu}");
        assertThat(regexes.faults())
                .filteredOn(fault -> fault.contains("differently"))
                .hasSize(3);
        assertThat(regexes.faults())
                .filteredOn(fault -> fault.endsWith("no constant"))
                .hasSize(2);
    }
}
