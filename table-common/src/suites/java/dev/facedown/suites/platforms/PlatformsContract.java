package dev.facedown.suites.platforms;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.json.Json;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonReader;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each published module's test extends this, and names one of its classes. */
public abstract class PlatformsContract {
    /** Files for build tools, which no running program reads. */
    private static final Pattern FOR_TOOLS =
            Pattern.compile(".*\\.class|META-INF/(native-image|proguard)/.*|META-INF/LICENSE");

    private static final Path SERVICES = Path.of("META-INF/services");

    private final Path classes;
    private final Path metadata;

    protected PlatformsContract(Class<?> inModule, String artifact) throws URISyntaxException {
        this.classes = Path.of(
                inModule.getProtectionDomain().getCodeSource().getLocation().toURI());
        this.metadata = classes.resolve("META-INF/native-image/dev.facedown/" + artifact);
    }

    @Test
    void theJarCarriesTheLicence() {
        assertThat(classes.resolve("META-INF/LICENSE")).hasSameBinaryContentAs(Path.of("../LICENSE"));
    }

    @Test
    void android8HasEverythingThatIsCalled() throws IOException {
        assertThat(AndroidApi.missingFor(classes)).isEmpty();
    }

    /** It leaves them for {@code .ci/icu}, in hexadecimal since some hold line breaks. */
    @Test
    void everyRegexIsAConstantThatEnginesAgreeOn() throws Exception {
        Regexes regexes = new Regexes(classes);

        assertThat(regexes.faults()).isEmpty();
        Files.writeString(
                classes.resolveSibling("regexes.txt"),
                regexes.all().stream()
                        .map(regex -> HexFormat.of().formatHex(regex.getBytes(UTF_16BE)) + "\n")
                        .collect(joining()));
    }

    @Test
    void aNativeImageGetsEveryResource() throws IOException {
        assertCoverTheResources(read("reachability-metadata.json").getJsonArray("resources"), "glob:", "glob");
    }

    @Test
    void aNativeImageOfGraalVm21GetsEveryResource() throws IOException {
        JsonObject resources = read("resource-config.json").getJsonObject("resources");

        assertCoverTheResources(resources.getJsonArray("includes"), "regex:", "pattern");
    }

    @Test
    void aNativeImageCanMakeEveryServiceProvider() throws IOException {
        List<String> providers = new ArrayList<>();
        for (Path file : resources()) {
            if (file.startsWith(SERVICES)) {
                providers.addAll(Files.readAllLines(classes.resolve(file)));
            }
        }

        assertThat(read("reachability-metadata.json").getJsonArray("reflection").getValuesAs(JsonObject.class))
                .extracting(entry -> entry.getString("type"))
                .isEqualTo(providers);
    }

    private void assertCoverTheResources(JsonArray entries, String syntax, String key) throws IOException {
        List<Path> resources = resources();
        List<Predicate<Path>> includes = entries.getValuesAs(JsonObject.class).stream()
                .<Predicate<Path>>map(
                        entry -> FileSystems.getDefault().getPathMatcher(syntax + entry.getString(key))::matches)
                .toList();

        assertThat(resources)
                .isNotEmpty()
                .allMatch(file -> includes.stream().anyMatch(include -> include.test(file)), "is in the metadata");
        assertThat(includes).allMatch(include -> resources.stream().anyMatch(include), "names a resource");
    }

    /** Whatever the jar loads is among these, message bundles included. */
    private List<Path> resources() throws IOException {
        try (Stream<Path> files = Files.walk(classes)) {
            return files.filter(Files::isRegularFile)
                    .map(classes::relativize)
                    .filter(file -> !FOR_TOOLS
                            .matcher(file.toString().replace('\\', '/'))
                            .matches())
                    .toList();
        }
    }

    private JsonObject read(String file) throws IOException {
        try (JsonReader reader = Json.createReader(Files.newBufferedReader(metadata.resolve(file)))) {
            return reader.readObject();
        }
    }
}
