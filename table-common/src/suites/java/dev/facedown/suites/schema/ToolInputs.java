package dev.facedown.suites.schema;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.facedown.suites.Trees;
import dev.facedown.table.GameType;
import java.util.List;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What {@code .ci/schemas} gives the TypeScript compiler and Ajv, which are no part of a JDK. */
final class ToolInputs {
    private ToolInputs() {}

    static String forTypeScript(String game, List<Sample> samples) {
        StringBuilder source = new StringBuilder("import type * as game from \"./" + game + "\";\n");
        samples.stream()
                .collect(groupingBy(Sample::name, TreeMap::new, mapping(Sample::text, joining(",\n"))))
                .forEach((name, texts) -> source.append("""
                        export const all%1$s: game.%1$s[] = [
                        %2$s];
                        // @ts-expect-error
                        export const bad%1$s: game.%1$s = { type: "nonsense" };
                        """.formatted(name, texts)));
        return source.toString();
    }

    /** Each document stays a text, so that its spelling reaches JavaScript's parser. */
    static String forAjv(GameType<?, ?, ?> type, List<Sample> samples, List<Mutant> mutants) {
        ObjectNode file = Trees.MAPPER.createObjectNode();
        ArrayNode accepted = file.putArray("accepted");
        ArrayNode refused = file.putArray("refused");
        samples.forEach(sample -> add(accepted, sample.name(), sample.text()));
        mutants.forEach(mutant -> add(mutant.read() ? accepted : refused, mutant.name(), mutant.text()));
        ObjectNode forms = file.putObject("rulesSchemas");
        type.languages()
                .forEach(language ->
                        forms.set(language.toLanguageTag(), Trees.MAPPER.readTree(type.rulesSchema(language))));
        ArrayNode presets = file.putArray("presets");
        type.presets().values().forEach(rules -> presets.add(rules).add(type.completeRules(rules)));
        return file.toString();
    }

    private static void add(ArrayNode cases, String definition, String text) {
        cases.addObject().put("definition", definition).put("text", text);
    }
}
