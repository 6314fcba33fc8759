package dev.facedown.examples.web.http;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Serves Barbarossa's topic list as suggestions, since bots know its topics and can answer all its questions. */
final class TopicRoutes {
    private static final int TOPICS_PER_HAND = 6;

    record Suggestion(String topic, String reading, List<String> synonyms) {}

    private TopicRoutes() {}

    static void topics(Context http) {
        Locale language = Languages.of(http.queryParam("language"));
        List<Suggestion> hand = TopicList.standard().deal(TOPICS_PER_HAND, RandomSource.secure()).stream()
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
