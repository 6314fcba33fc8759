package dev.facedown.suites.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Golden;
import dev.facedown.suites.Posts;
import dev.facedown.suites.Trees;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Example;
import tools.jackson.databind.JsonNode;

/** The game's message bundles agree with each other, and a client can word its events from their keys. */
public interface MessagesContract<C, E, V> extends Hosted<C, E, V> {
    Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)");

    @Example
    default void everyBundleHasTheSameKeysAndArguments() throws IOException {
        assertThat(type().languages()).containsExactly(Locale.ENGLISH, Locale.JAPANESE, Locale.GERMAN);
        for (String name : List.of("table", type().name())) {
            Map<String, Set<String>> english = argumentsByKey(name);
            assertThat(english.remove(name + ".translations")).isNotNull();
            for (Locale language :
                    type().languages().subList(1, type().languages().size())) {
                assertThat(argumentsByKey(name + "_" + language))
                        .as("%s_%s", name, language)
                        .isEqualTo(english);
            }
        }
    }

    private Map<String, Set<String>> argumentsByKey(String file) throws IOException {
        Properties bundle = new Properties();
        String path = "/META-INF/facedown/messages/" + file + ".properties";
        try (Reader in = new InputStreamReader(getClass().getResourceAsStream(path), UTF_8)) {
            bundle.load(in);
        }
        Map<String, Set<String>> arguments = new TreeMap<>();
        bundle.forEach((key, pattern) -> arguments.put(key.toString(), argumentsOf(pattern.toString())));
        return arguments;
    }

    private static Set<String> argumentsOf(String pattern) {
        return new TreeSet<>(PLACEHOLDER
                .matcher(pattern)
                .results()
                .map(found -> found.group(1))
                .toList());
    }

    /** Hosts' bundles and clients name these, so a line that goes or changes needs an upgrade step. */
    @Example
    default void theKeysAndTheirArgumentsAreAsListed() {
        Golden.assertCurrent(
                "message-keys.txt",
                type().narrator(Locale.ENGLISH).patterns().entrySet().stream()
                        .map(each -> each.getKey() + " " + argumentsOf(each.getValue()) + "\n")
                        .collect(Collectors.joining()));
    }

    @Example
    default void aClientWordsEachEventFromItsJsonAsTheNarratorDoes() {
        Table<C, E, V> table = playedByBots(1);
        for (Locale language : type().languages()) {
            Narrator<E> narrator = type().narrator(language).withNames(seat -> "{" + seat.index() + "} O'Neil");
            Map<String, String> patterns = narrator.patterns();
            for (Viewer viewer : List.of(Seat.of(0), Seat.of(3), Viewer.spectator())) {
                table.updatesSince(viewer, -1)
                        .forEach(update -> assertThat(narrator.messages(update, viewer))
                                .map(message ->
                                        Trees.MAPPER.readTree(type().json().writeMessage(message)))
                                .map(json -> worded(json, patterns, language).toString())
                                .isEqualTo(narrator.tell(update, viewer)));
            }
        }
    }

    @Example
    default void theTitleTheRulesAndTheBoardsCanBePostedAndAClientWordsThemAsTheNarratorDoes() {
        List<Message> messages = new ArrayList<>(List.of(type().title()));
        type().presets().values().forEach(rules -> messages.addAll(type().howToPlay(rules)));
        Table<C, E, V> table = playedByBots(1);
        for (long version = table.version(); version >= 0; version -= 10) {
            messages.addAll(type().board(table.updateAt(Seat.of(0), version).view()));
        }

        Posts.assertFit(type(), messages, Posts.LONGEST_PARAGRAPH);
        for (Locale language : type().languages()) {
            Narrator<E> narrator = type().narrator(language).withNames(seat -> "{" + seat.index() + "} O'Neil");
            Map<String, String> patterns = narrator.patterns();
            for (Message message : messages) {
                JsonNode json = Trees.MAPPER.readTree(type().json().writeMessage(message));
                assertThat(worded(json, patterns, language)).isEqualTo(narrator.say(message));
            }
        }
    }

    /** Does what docs/languages.md tells a client to do. */
    private static Object worded(JsonNode json, Map<String, String> patterns, Locale language) {
        if (json.isArray()) {
            Object list = worded(json.get(0), patterns, language);
            for (int i = 1; i < json.size(); i++) {
                String joint = patterns.get(i == json.size() - 1 ? "table.text.listEnd" : "table.text.list");
                list = MessageFormat.format(joint, list, worded(json.get(i), patterns, language));
            }
            return list;
        } else if (json.has("key")) {
            return new MessageFormat(patterns.get(json.get("key").asString()), language)
                    .format(json.get("arguments")
                            .valueStream()
                            .map(argument -> worded(argument, patterns, language))
                            .toArray());
        } else if (json.has("seat")) {
            return "{" + json.get("seat") + "} O'Neil";
        }
        return json.isNumber() ? json.numberValue() : json.asString();
    }

    @Example
    default void theFormOfTheOptionsIsWordedByTheNarrator() {
        String german = type().rulesSchema(Locale.GERMAN);
        assertThat(german).isNotEqualTo(type().rulesSchema(Locale.ENGLISH));
        assertThat(type().rulesSchemaWordedBy(type().narrator(Locale.GERMANY))).isEqualTo(german);
    }
}
