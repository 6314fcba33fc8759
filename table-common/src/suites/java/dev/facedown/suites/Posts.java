package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Messages as a host posts them in a chat, which reads them as Markdown or HTML. */
public final class Posts {
    public static final int LONGEST_PARAGRAPH = 800;

    /** Markup, what is left of a pattern, a line break, spaces that align, or the start of a Markdown list. */
    private static final Pattern UNFIT = Pattern.compile("[*_~#|<>\\[\\]`{}&\\\\\\v\\t]|  |^[-+ ]|^[0-9]+[.)]| $|^$");

    private Posts() {}

    public static List<String> worded(Narrator<?> narrator, List<Message> messages) {
        return messages.stream().map(narrator::say).toList();
    }

    /** Asserts that in every language each message, apart from its players' text, is one plain line up to this long. */
    public static void assertFit(GameType<?, ?, ?> type, List<Message> messages, int longest) {
        List<Message> ours =
                messages.stream().distinct().map(Posts::withoutText).toList();
        assertThat(ours).isNotEmpty();
        for (Locale language : type.languages()) {
            assertThat(worded(type.narrator(language), ours))
                    .filteredOn(line ->
                            line.length() > longest || UNFIT.matcher(line).find())
                    .isEmpty();
        }
    }

    /** Returns every string among the messages' arguments, at any depth. */
    public static List<String> texts(List<?> arguments) {
        return arguments.stream()
                .flatMap(argument -> {
                    if (argument instanceof Message message) {
                        return texts(message.arguments()).stream();
                    } else if (argument instanceof List<?> items) {
                        return texts(items).stream();
                    }
                    return argument instanceof String text ? Stream.of(text) : Stream.<String>empty();
                })
                .toList();
    }

    private static Message withoutText(Message message) {
        return Message.of(message.key(), withoutText(message.arguments()).toArray());
    }

    private static List<Object> withoutText(List<?> arguments) {
        return arguments.stream()
                .map(argument -> {
                    if (argument instanceof Message message) {
                        return withoutText(message);
                    } else if (argument instanceof List<?> items) {
                        return withoutText(items);
                    }
                    return argument instanceof String ? "x" : argument;
                })
                .toList();
    }
}
