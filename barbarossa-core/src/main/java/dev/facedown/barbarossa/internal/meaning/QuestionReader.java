package dev.facedown.barbarossa.internal.meaning;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_QUESTION;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.phrasing.Naming;
import dev.facedown.barbarossa.internal.phrasing.Phrasebook;
import dev.facedown.barbarossa.internal.phrasing.Words;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a question against one list. It never looks at the topic that the question is about, so what it fails to
 * understand, or finds to be a name, gives no secret away.
 */
public final class QuestionReader {
    /** More than any rule of naming.txt adds to a name to make it plural. */
    public static final int LONGEST_PLURAL = 10;

    private final List<CatalogTopic> topics;
    private final TopicNames names;
    private final Index traitsByWording;
    private final GistIndex gists;

    public QuestionReader(List<Wordings> questions, List<CatalogTopic> topics, TopicNames names, Index.Source source) {
        this.topics = topics;
        this.names = names;
        this.traitsByWording = source.open("wordings", () -> traitsByWording(questions));
        this.gists = new GistIndex(questions, topics, source);
    }

    /** Has each wording both as written and as its key, which spares bots' questions the cost of normalising. */
    private static Map<String, String> traitsByWording(List<Wordings> questions) {
        Map<String, String> byWording = new HashMap<>();
        for (int index = 0; index < questions.size(); index++) {
            String trait = Integer.toString(index);
            for (String wording : questions.get(index).all()) {
                byWording.put(wording, trait);
                byWording.putIfAbsent(Letters.key(wording), trait);
            }
        }
        return byWording;
    }

    public Reply answer(String question, CatalogTopic topic) {
        return read(question).map(meaning -> meaning.fit(topic).reply()).orElse(Reply.DONT_KNOW);
    }

    public Optional<Meaning> read(String question) {
        String trait = traitsByWording.get(question);
        if (trait == null) {
            trait = traitsByWording.get(Letters.key(question));
        }
        if (trait != null) {
            return Optional.of(new Meaning.Trait(Integer.parseInt(trait)));
        }
        return isTooLong(question) ? Optional.empty() : inOwnWords(question);
    }

    private Optional<Meaning> inOwnWords(String question) {
        Phrasebook phrasebook = Phrasebook.get();
        GistReader reader = new GistReader(gists, topics);
        List<String> gist = phrasebook.gist(question);
        boolean japanese = NormalForm.hasJapanese(question);
        List<String> words = Words.of(question);
        Optional<Meaning> meaning = reader.read(gist);
        if (meaning.isPresent()) {
            // "Is it an orange?" names one, but "Is it orange?" and "Is it a bird?" ask about traits.
            boolean isNoun = japanese
                    || words.stream().anyMatch(word -> word.equalsIgnoreCase("a") || word.equalsIgnoreCase("an"));
            boolean isKind = gist.size() == 1 && phrasebook.isKind(gist.get(0));
            return isNoun && !isKind && namesATopic(question) ? Optional.empty() : meaning;
        }
        if (japanese) {
            return meaning;
        }
        return (gist.size() == words.size() ? reader.fragment(gist) : meaning)
                .or(() -> reader.read(phrasebook.gistOfMistyped(question, names::has)))
                .filter(guessed -> !namesATopic(question));
    }

    /** Whether a question is a topic's name and no more, as "Is it a cat?" is. "Is it a bird?" has a meaning too. */
    public boolean namesATopic(String question) {
        Naming naming = Naming.get();
        return naming.candidates(question, names.longestKey() + LONGEST_PLURAL).stream()
                .anyMatch(name -> names.has(name)
                        || naming.singularsAndPlurals(Letters.key(name), Locale.ENGLISH).stream()
                                .anyMatch(names::has));
    }

    private static boolean isTooLong(String question) {
        return question.codePointCount(0, question.length()) > MAX_QUESTION;
    }
}
