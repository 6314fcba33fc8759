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
        List<Samples.Question> english = Samples.questions(Locale.ENGLISH);
        List<Samples.Question> japanese = Samples.questions(Locale.JAPANESE);
        out.println("| questions | asked | answered | of those, right | of those, maybe |");
        out.println("| --- | --- | --- | --- | --- |");
        out.println(row("English", english));
        out.println(row("Japanese", japanese));
        out.println(
                row("all", Stream.concat(english.stream(), japanese.stream()).toList()));
    }

    /** A question about a topic that is not on the list counts as not answered. */
    static String row(String label, List<Samples.Question> questions) {
        int answered = 0;
        int right = 0;
        int maybe = 0;
        for (Samples.Question question : questions) {
            Reply reply = listed(question.topic())
                    .map(topic -> topic.answer(question.text()))
                    .orElse(Reply.DONT_KNOW);
            if (reply != Reply.DONT_KNOW) {
                answered++;
                right += question.accepts(reply) ? 1 : 0;
                maybe += reply == Reply.MAYBE ? 1 : 0;
            }
        }
        return "| %s | %d | %s | %s | %s |"
                .formatted(
                        label,
                        questions.size(),
                        share(answered, questions.size()),
                        share(right, answered),
                        share(maybe, answered));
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
