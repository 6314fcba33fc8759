package dev.facedown.examples.web;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Barbarossa's topic list, for people: bots can only guess its topics and answer its questions. */
final class Suggestions {
    private static final int HAND = 6;

    record Suggestion(String topic, String reading, List<String> synonyms) {}

    private Suggestions() {}

    static void topics(Context http) {
        Locale language = Languages.of(http.queryParam("language"));
        List<Suggestion> hand = TopicList.standard().deal(HAND, RandomSource.secure()).stream()
                .map(topic -> suggestion(topic.sculpt(language, "")))
                .toList();
        http.json(Map.of("topics", hand));
    }

    static void questions(Context http) {
        http.json(Map.of("questions", TopicList.standard().questions(Languages.of(http.queryParam("language")))));
    }

    private static Suggestion suggestion(BarbarossaCommand.Sculpt sculpt) {
        return new Suggestion(sculpt.topic(), sculpt.reading(), sculpt.synonyms());
    }
}
