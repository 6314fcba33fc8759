package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.bot.Topic;
import dev.facedown.barbarossa.bot.TopicList;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints how many of players' own questions a bot answers, and how many of those rightly. */
@Command(name = "questions", description = "Measures how Barbarossa's bots answer questions in a player's own words.")
public final class QuestionsCommand implements Runnable {
    @Spec
    CommandSpec spec = CommandSpec.create();

    QuestionsCommand() {}

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        out.println("| questions | asked | answered | of those, maybe | a yes or no that is fair | no for a yes |");
        out.println("| --- | --- | --- | --- | --- | --- |");
        out.println(row("English games", Samples.questions("questions.tsv", Locale.ENGLISH)));
        out.println(row("Japanese games", Samples.questions("questions.tsv", Locale.JAPANESE)));
        out.println(row("everyday", Samples.questions("everyday.tsv", Locale.ENGLISH)));
        out.println(row("hunches", Samples.questions("hunches.tsv", Locale.ENGLISH)));
    }

    /** A question about a topic that is not on the list counts as not answered. */
    static String row(String label, List<Samples.Question> questions) {
        int firm = 0;
        int fair = 0;
        int maybe = 0;
        int yeses = 0;
        int denied = 0;
        for (Samples.Question question : questions) {
            Reply reply = listed(question.topic())
                    .map(topic -> topic.answer(question.text()))
                    .orElse(Reply.DONT_KNOW);
            if (reply == Reply.YES || reply == Reply.NO) {
                firm++;
                fair += question.accepts(reply) ? 1 : 0;
            }
            maybe += reply == Reply.MAYBE ? 1 : 0;
            if (reply != Reply.DONT_KNOW && question.isYes()) {
                yeses++;
                denied += reply == Reply.NO ? 1 : 0;
            }
        }
        return "| %s | %d | %s | %s | %s | %d of %d |"
                .formatted(
                        label,
                        questions.size(),
                        share(firm + maybe, questions.size()),
                        share(maybe, firm + maybe),
                        share(fair, firm),
                        denied,
                        yeses);
    }

    static String share(long part, long whole) {
        return String.format(Locale.ROOT, "%d (%.1f%%)", part, 100.0 * part / whole);
    }

    private static Optional<Topic> listed(String name) {
        return TopicList.standard().topics().stream()
                .filter(topic -> Stream.concat(
                                Stream.of(topic.name(Locale.ENGLISH)),
                                topic.sculpt(Locale.ENGLISH, "").synonyms().stream())
                        .anyMatch(each -> Letters.match(each, name)))
                .findFirst();
    }
}
