package dev.facedown.examples.teavm;

import java.util.List;
import java.util.function.Consumer;

/** With no argument, plays seeded games. {@code words RULES WORD …}, {@code topics TEXT …} and {@code bot TEXT …} read text. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        run(List.of(args), System.out::println);
    }

    static void run(List<String> args, Consumer<String> out) {
        switch (args.isEmpty() ? "games" : args.get(0)) {
            case "games" -> SeededGames.play(out);
            case "words" -> TypedText.spell(args.subList(1, args.size()), out);
            case "topics" -> args.stream().skip(1).forEach(text -> TypedText.listTopics(text, out));
            case "bot" -> BotAsMaker.hear(args.subList(1, args.size()), out);
            default ->
                throw new IllegalArgumentException("expected games, words, topics or bot, but not " + args.get(0));
        }
    }
}
