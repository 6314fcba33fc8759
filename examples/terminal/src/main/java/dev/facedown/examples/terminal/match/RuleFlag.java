package dev.facedown.examples.terminal.match;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;

/** The flag for one of a game's options. Its name, its values and its help all follow from the option's JSON Schema. */
final class RuleFlag {
    private static final int AFTER_THE_SHARED_FLAGS = 100;

    final String key;
    final OptionSpec spec;
    private final JsonNode option;
    private final Language language;

    /** The schema of one value: the option's own, or its items' if it is a list. */
    private final JsonNode value;

    RuleFlag(String key, JsonNode option, Language language) {
        this.key = key;
        this.option = option;
        this.language = language;
        this.value = option.has("items") ? option.get("items") : option;
        this.spec = (isSwitch() ? switchSpec() : valueSpec())
                .order(AFTER_THE_SHARED_FLAGS)
                .build();
    }

    /** Returns the option's value as JSON, if the flag was given. */
    Optional<JsonNode> given() {
        if (isSwitch()) {
            return Optional.ofNullable(spec.<Boolean>getValue()).map(on -> BooleanNode.valueOf(on != isOnByDefault()));
        } else if (option.has("items")) {
            return Optional.ofNullable(spec.<List<JsonNode>>getValue())
                    .map(items -> JsonNodeFactory.instance.arrayNode().addAll(items));
        }
        return Optional.ofNullable(spec.getValue());
    }

    private boolean isSwitch() {
        return option.get("type").asText().equals("boolean");
    }

    private boolean isOnByDefault() {
        return option.path("default").asBoolean();
    }

    private boolean isSeat() {
        return value.path("$ref").asText().endsWith("/Seat");
    }

    private OptionSpec.Builder switchSpec() {
        String effect = isOnByDefault() ? language.say(" This flag turns it off.", "このオプションで無効にします。") : "";
        return OptionSpec.builder((isOnByDefault() ? "--no-" : "--") + hyphenated(key))
                .type(Boolean.class)
                .description(option.get("description").asText() + effect);
    }

    private OptionSpec.Builder valueSpec() {
        String label = isSeat() ? "PLAYER" : value.has("enum") ? "WORD" : "N";
        var flag = OptionSpec.builder("--" + hyphenated(key))
                .converters(this::parse)
                .description(help());
        return option.has("items")
                ? flag.type(List.class)
                        .auxiliaryTypes(JsonNode.class)
                        .splitRegex(",")
                        .paramLabel(label + ",...")
                        .hideParamSyntax(true)
                : flag.type(Object.class).paramLabel(label);
    }

    private JsonNode parse(String text) {
        if (value.has("enum")) {
            return value.get("enum")
                    .valueStream()
                    .filter(word -> InputLine.isSameWord(word.asText(), text))
                    .findFirst()
                    .orElseThrow();
        }
        int number = Integer.parseInt(text);
        return IntNode.valueOf(isSeat() ? Seating.seatNumbered(number).index() : number);
    }

    private String help() {
        String allowed = range();
        if (option.has("items")) {
            String count = language.range(
                    option.get("minItems").asInt(), option.get("maxItems").asInt());
            allowed = language.say("a list of " + count + ", each " + allowed, count + "個のリストで、それぞれ" + allowed);
        }
        String help =
                option.get("description").asText() + language.say(" It takes " + allowed + ".", "値は" + allowed + "。");
        if (!option.has("default")) {
            return help;
        }
        String usual = hyphenated(option.get("default").toString().replaceAll("[\\[\\]\"]", ""));
        return help + language.say(" Default: " + usual + ".", "既定は " + usual + "。");
    }

    private String range() {
        if (value.has("enum")) {
            List<String> words = value.get("enum")
                    .valueStream()
                    .map(word -> hyphenated(word.asText()))
                    .toList();
            return language.say("one of " + language.list(words), language.list(words) + " のどれか");
        } else if (isSeat()) {
            return language.say("a number from 1 to --players", "1から --players まで");
        }
        int min = value.get("minimum").asInt();
        int max = value.get("maximum").asInt();
        if (max == Integer.MAX_VALUE) {
            return min == Integer.MIN_VALUE
                    ? language.say("a whole number", "整数")
                    : min + language.say(" or more", "以上");
        }
        return min == Integer.MIN_VALUE
                ? max + language.say(" or less", "以下")
                : language.say("a number from " + min + " to " + max, min + "から" + max + "まで");
    }

    private static String hyphenated(String camelCase) {
        return camelCase.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
