package dev.facedown.suites.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Contract;
import dev.facedown.suites.GameShapes;
import dev.facedown.suites.Golden;
import dev.facedown.suites.Tally;
import dev.facedown.suites.Trees;
import dev.facedown.table.GameType;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The descriptions in a game's jar are current, and agree with its readers. */
public interface SchemaContract<C, E, V> extends Contract<C, E, V> {

    /** Returns the seed of a varied game that is played to its end. */
    long goldenSeed();

    @Example
    default void theSchemasAndTheDeclarationsInTheJarAreCurrent() {
        GameShapes shapes = shapes();
        String stem = "src/main/resources/META-INF/facedown/" + shapes.game();
        Golden.assertCurrent(stem + ".schema.json", SchemaFiles.text(SchemaFiles.jsonSchema(shapes)));
        Golden.assertCurrent(stem + ".openapi.json", SchemaFiles.text(SchemaFiles.openApi(shapes)));
        Golden.assertCurrent(stem + ".d.ts", TypeScript.declarations(shapes));
    }

    @Example
    default void theSchemaDeclaresEveryKeyOfRealGames() {
        ObjectNode closed = SchemaFiles.jsonSchema(shapes());
        for (JsonNode definition : closed.get("$defs")) {
            if (definition.has("additionalProperties")) {
                ((ObjectNode) definition).put("additionalProperties", false);
            }
        }
        Validator validator = new Validator(closed);
        assertThat(samples()).isNotEmpty().allMatch(sample -> validator.accepts(sample.name(), sample.text()));
    }

    @Example
    default void theSchemasRootTakesOurDocumentsAndNothingElse() {
        Validator validator = new Validator(SchemaFiles.jsonSchema(shapes()));
        assertThat(Sample.of(subject(), goldenSeed())).map(Sample::text).allMatch(validator::rootAccepts);
        assertThat(List.of("42", "null", "\"skull\"", "[]", "{\"type\":\"nonsense\"}", "{\"version\":1}"))
                .noneMatch(validator::rootAccepts);
    }

    @Property(seed = SEED, tries = 2)
    @StatisticsReport(onFailureOnly = true)
    default void theSchemaTakesWhatAReaderTakesAndRefusesTheShapesThatItRefuses(@ForAll long seed) {
        Validator validator = new Validator(SchemaFiles.jsonSchema(shapes()));
        for (Mutant mutant : Mutant.of(Sample.of(subject(), seed), Playthrough.random(seed))) {
            assertThat(validator.accepts(mutant.name(), mutant.text()))
                    .as("%s", mutant)
                    .isEqualTo(mutant.read());
            Tally.count(mutant.change() + (mutant.read() ? " read" : " refused"));
        }
        Tally.requireAtLeast(4, "respelled read");
        for (String change : List.of("an unknown key", "an absent field", "a null", "another value")) {
            Tally.requireAtLeast(4, change + " read");
            Tally.requireAtLeast(4, change + " refused");
        }
    }

    @Example
    default void theSchemaKeepsADerivedFieldsTypeThoughReadersIgnoreIt() {
        GameShapes shapes = shapes();
        ObjectNode view = (ObjectNode)
                Trees.MAPPER.readTree(subject().json().writeView(play(1).table.view(Viewer.spectator())));
        Validator validator = new Validator(SchemaFiles.jsonSchema(shapes));
        assertThat(validator.accepts(shapes.view().name(), view.toString())).isTrue();
        assertThat(validator.accepts(
                        shapes.view().name(), view.put("winners", "all").toString()))
                .isFalse();
    }

    @Example
    default void samplesAreLeftForTheSchemaToolsOfJavaScript() {
        GameShapes shapes = shapes();
        List<Sample> samples = samples();
        assertThat(samples.stream().map(Sample::shape).distinct())
                .containsAll(shapes.inputs())
                .containsAll(shapes.outputs());
        Path folder = Path.of("target/schemas");
        Golden.write(folder.resolve(shapes.game() + ".d.ts"), TypeScript.declarations(shapes));
        Golden.write(folder.resolve("samples.ts"), ToolInputs.forTypeScript(shapes.game(), samples));
        Golden.write(
                folder.resolve("samples.json"),
                ToolInputs.forAjv(GameType.named(shapes.game()), samples, Mutant.of(samples, Playthrough.random(1))));
    }

    private GameShapes shapes() {
        return GameShapes.of(subject());
    }

    private List<Sample> samples() {
        return Stream.of(goldenSeed(), 1L, 2L)
                .flatMap(seed -> Sample.of(subject(), seed).stream())
                .toList();
    }
}
