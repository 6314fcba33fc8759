package dev.facedown.barbarossa.internal.meaning;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_QUESTION;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.phrasing.Naming;
import dev.facedown.barbarossa.internal.phrasing.Phrasebook;
import dev.facedown.barbarossa.internal.phrasing.Words;
import dev.facedown.barbarossa.internal.text.NormalForm;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a question against one list. It never looks at the topic that the question is about, so what it fails to
 * understand, or finds to be a name, gives no secret away.
 */
public final class QuestionReader {
    private final List<Wordings> questions;
    private final List<CatalogTopic> topics;
    private final TopicNames names;

    /** Has each wording both as written and as its key, which spares bots' questions the cost of normalising. */
    private final Map<String, Meaning> byWording = new HashMap<>();

    /** Made when first needed, as a table of bots never does. Two threads may each make one, and either will do. */
    private volatile @Nullable GistReader gistReader;

    public QuestionReader(List<Wordings> questions, List<CatalogTopic> topics, TopicNames names) {
        this.questions = questions;
        this.topics = topics;
        this.names = names;
        for (int trait = 0; trait < questions.size(); trait++) {
            for (String wording : questions.get(trait).all()) {
                byWording.put(wording, new Meaning.Trait(trait));
                byWording.putIfAbsent(Letters.key(wording), new Meaning.Trait(trait));
            }
        }
    }

    public Reply answer(String question, CatalogTopic topic) {
        return read(question).map(meaning -> meaning.fit(topic).reply()).orElse(Reply.DONT_KNOW);
    }

    public Optional<Meaning> read(String question) {
        return Optional.ofNullable(byWording.get(question))
                .or(() -> Optional.ofNullable(byWording.get(Letters.key(question))))
                .or(() -> isTooLong(question) ? Optional.empty() : inOwnWords(question));
    }

    private Optional<Meaning> inOwnWords(String question) {
        Phrasebook phrasebook = Phrasebook.get();
        GistReader reader = gistReader();
        List<String> gist = phrasebook.gist(question);
        boolean isName = namesATopic(question);
        boolean japanese = NormalForm.hasJapanese(question);
        List<String> words = Words.of(question);
        // "Is it an orange?" names one, but "Is it orange?" and "Is it a bird?" ask about traits.
        boolean isNoun =
                japanese || words.stream().anyMatch(word -> word.equalsIgnoreCase("a") || word.equalsIgnoreCase("an"));
        if (isName && isNoun && !(gist.size() == 1 && phrasebook.isKind(gist.get(0)))) {
            return Optional.empty();
        }
        Optional<Meaning> meaning = reader.read(gist);
        if (meaning.isPresent() || isName || japanese) {
            return meaning;
        }
        return (gist.size() == words.size() ? reader.fragment(gist) : meaning)
                .or(() -> reader.read(phrasebook.gistOfMistyped(question, names::has)));
    }

    /** Whether a question is a topic's name and no more, as "Is it a cat?" is. "Is it a bird?" has a meaning too. */
    public boolean namesATopic(String question) {
        Naming naming = Naming.get();
        return naming.candidates(question).stream()
                .anyMatch(name -> names.has(name)
                        || naming.singularsAndPlurals(Letters.key(name), Locale.ENGLISH).stream()
                                .anyMatch(names::has));
    }

    private static boolean isTooLong(String question) {
        return question.codePointCount(0, question.length()) > MAX_QUESTION;
    }

    private GistReader gistReader() {
        GistReader reader = gistReader;
        if (reader == null) {
            reader = new GistReader(questions, topics);
            gistReader = reader;
        }
        return reader;
    }
}
