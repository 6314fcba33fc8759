package dev.facedown.examples.terminal.match;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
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

    /** A language tag is the only free text that an option takes. */
    private boolean isTag() {
        return value.path("type").asText().equals("string") && !value.has("enum");
    }

    private OptionSpec.Builder switchSpec() {
        return OptionSpec.builder((isOnByDefault() ? "--no-" : "--") + hyphenated(key))
                .type(Boolean.class)
                .description(
                        isOnByDefault() ? sentences(description(), language.say("rule.switchOff")) : description());
    }

    private OptionSpec.Builder valueSpec() {
        String label = valueLabel();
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

    private String valueLabel() {
        if (isSeat()) {
            return language.say("flags.value.player");
        } else if (isTag()) {
            return language.say("flags.value.tag");
        }
        return value.has("enum") ? language.say("flags.value.word") : "N";
    }

    private JsonNode parse(String text) {
        if (isTag()) {
            return TextNode.valueOf(text);
        } else if (value.has("enum")) {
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
        String help = sentences(description(), allowedValues());
        if (!option.has("default")) {
            return help;
        }
        String usual = hyphenated(option.get("default").toString().replaceAll("[\\[\\]\"]", ""));
        return sentences(help, language.say("rule.default", usual));
    }

    private String allowedValues() {
        if (value.has("enum")) {
            List<String> words = value.get("enum")
                    .valueStream()
                    .map(word -> hyphenated(word.asText()))
                    .toList();
            return takes("rule.takes.word", language.list(words), "");
        } else if (isSeat()) {
            return language.say("rule.takes.player");
        } else if (isTag()) {
            return language.say("rule.takes.tag");
        }
        int min = value.get("minimum").asInt();
        int max = value.get("maximum").asInt();
        if (max == Integer.MAX_VALUE) {
            return takes(min == Integer.MIN_VALUE ? "rule.takes.number" : "rule.takes.atLeast", min, max);
        }
        return takes(min == Integer.MIN_VALUE ? "rule.takes.atMost" : "rule.takes.between", min, max);
    }

    /** Each sentence has a second form, for a list of such values. */
    private String takes(String sentence, Object first, Object second) {
        if (!option.has("items")) {
            return language.say(sentence, first, second);
        }
        String length = language.range(
                option.get("minItems").asInt(), option.get("maxItems").asInt());
        return language.say(sentence + ".list", first, second, length);
    }

    private String description() {
        return option.get("description").asText();
    }

    private String sentences(String first, String second) {
        return language.say("text.sentences", first, second);
    }

    private static String hyphenated(String camelCase) {
        return camelCase.replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }
}
