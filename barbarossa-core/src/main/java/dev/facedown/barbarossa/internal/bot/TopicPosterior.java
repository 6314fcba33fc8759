package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The posterior distribution over what one sculpture is.
 *
 * <p>There is one hypothesis for each {@link Spelling} on the list, and for each topic one more: something unlisted
 * that resembles it. The unlisted ones take up the weight when nothing on the list fits, so the bot does not grow sure
 * of the least bad match. Each answer, letter and wrong guess multiplies the weights by its likelihood, as in naive
 * Bayes. No answer or letter has a likelihood of 0, so a maker's slip never rules the true topic out.
 */
final class TopicPosterior {
    /** The chance, before any evidence, that a topic is not on the list. */
    private static final double UNLISTED_PRIOR = 0.1;

    /** An unlisted topic answers this share of questions at random, and the rest like the topic that it resembles. */
    private static final double UNLISTED_RANDOM_SHARE = 0.2;

    /** The chance that an unlisted topic has any given letter in a slot. */
    private static final double UNLISTED_LETTER_LIKELIHOOD = 0.05;

    /** A letter may not fit because the maker spelled the topic in a way that the list lacks. */
    private static final double WRONG_LETTER_LIKELIHOOD = 0.001;

    /** When the engine judges, a miss leaves open that the maker used another of the topic's names. */
    private static final double OTHER_NAME_LIKELIHOOD = 0.1;

    /** Topics that have at most this chance between them make no question worth asking, so they need not be weighed. */
    private static final double NEGLIGIBLE = 0.01;

    private static final List<Reply> PLAIN_REPLIES = List.of(Reply.YES, Reply.MAYBE, Reply.NO);

    /** The chance of each plain reply, for a trait that holds, partly holds and fails. */
    private static final double[][] REPLIES_BY_FIT = Stream.of(TraitFit.HOLDS, TraitFit.PARTLY, TraitFit.FAILS)
            .map(fit -> PLAIN_REPLIES.stream().mapToDouble(fit::chanceOf).toArray())
            .toArray(double[][]::new);

    private static final double[] ENTROPY_BY_FIT =
            Arrays.stream(REPLIES_BY_FIT).mapToDouble(TopicPosterior::entropy).toArray();

    private final List<CatalogTopic> topics;
    private final List<Spelling> spellings;
    private final double[] bySpelling;
    private final double[] byTopic;

    /** For each topic, the chance of something unlisted that is like it. */
    private final double[] unlisted;

    private final double chanceListed;

    TopicPosterior(TopicCatalog catalog, Locale locale, SculptureEvidence evidence, Map<Meaning, Reply> replies) {
        topics = catalog.topics();
        spellings = catalog.spellings();
        Locale spoken = catalog.languageFor(locale);
        bySpelling = spellings.stream().mapToDouble(each -> each.prior(spoken)).toArray();
        byTopic = new double[topics.size()];
        unlisted = new double[topics.size()];
        Arrays.fill(unlisted, sum(bySpelling) * UNLISTED_PRIOR / (1 - UNLISTED_PRIOR) / topics.size());
        updateOnAnswers(catalog, replies);
        evidence.letters().forEach(this::updateOnLetter);
        evidence.wrongGuesses().forEach(guess -> updateOnWrongGuess(guess, evidence));
        chanceListed = sum(byTopic);
    }

    /** An answer is the same for all of a topic's spellings, so they are visited only once. */
    private void updateOnAnswers(TopicCatalog catalog, Map<Meaning, Reply> replies) {
        Arrays.fill(byTopic, 1);
        replies.forEach((meaning, reply) -> {
            if (reply != Reply.DONT_KNOW) {
                updateTopics(catalog.fits(meaning), reply);
            }
        });
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] *= byTopic[spellings.get(i).topicIndex()];
        }
        normalise();
    }

    private void updateTopics(TraitFit[] fits, Reply reply) {
        for (int topic = 0; topic < byTopic.length; topic++) {
            double likelihood = fits[topic].chanceOf(reply);
            byTopic[topic] *= likelihood;
            unlisted[topic] *= (1 - UNLISTED_RANDOM_SHARE) * likelihood + UNLISTED_RANDOM_SHARE / PLAIN_REPLIES.size();
        }
        double factor = 1 / (sum(byTopic) + sum(unlisted));
        scale(byTopic, factor);
        scale(unlisted, factor);
    }

    private void updateOnLetter(Clue clue) {
        String letter = clue.letter().flatMap(Letter::text).map(Letters::key).orElse("");
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] *=
                    spellings.get(i).letter(clue.position(), clue.from()).equals(letter) ? 1 : WRONG_LETTER_LIKELIHOOD;
        }
        scale(unlisted, UNLISTED_LETTER_LIKELIHOOD);
        normalise();
    }

    private void updateOnWrongGuess(String guess, SculptureEvidence evidence) {
        String key = Letters.key(guess);
        boolean[] missed = new boolean[topics.size()];
        for (int i = 0; i < bySpelling.length; i++) {
            Spelling spelling = spellings.get(i);
            if (spelling.isRuledOutBy(guess, key, evidence)) {
                bySpelling[i] = 0;
                missed[spelling.topicIndex()] = true;
            }
        }
        for (int i = 0; i < bySpelling.length; i++) {
            if (missed[spellings.get(i).topicIndex()]) {
                bySpelling[i] *= evidence.judging() == Judging.AUTOMATIC ? OTHER_NAME_LIKELIHOOD : 0;
            }
        }
        normalise();
    }

    /** Done after each piece of evidence, or in a long game every weight would underflow to 0. */
    private void normalise() {
        double factor = 1 / Math.max(sum(bySpelling) + sum(unlisted), Double.MIN_NORMAL);
        scale(bySpelling, factor);
        scale(unlisted, factor);
        Arrays.fill(byTopic, 0);
        for (int i = 0; i < bySpelling.length; i++) {
            byTopic[spellings.get(i).topicIndex()] += bySpelling[i];
        }
    }

    /** The likeliest spelling of the likeliest topic, unless every one has been tried. */
    Optional<Spelling> mostLikelySpelling() {
        int topic = 0;
        for (int other = 1; other < byTopic.length; other++) {
            topic = byTopic[other] > byTopic[topic] ? other : topic;
        }
        Spelling best = null;
        double most = 0;
        for (int i = 0; i < bySpelling.length; i++) {
            if (spellings.get(i).topicIndex() == topic && bySpelling[i] > most) {
                best = spellings.get(i);
                most = bySpelling[i];
            }
        }
        return Optional.ofNullable(best);
    }

    double chanceOfTopic(Spelling spelling) {
        return byTopic[spelling.topicIndex()];
    }

    /** The chance that the topic is on the list at all. */
    double chanceListed() {
        return chanceListed;
    }

    /** The entropy of the topic in bits, given that it is on the list. */
    double topicEntropy() {
        return entropy(byTopic);
    }

    /** The expected information gain of each trait's question, in bits: the mutual information of topic and answer. */
    double[] informationGains(int traits) {
        double[] fits = new double[2 * traits];
        for (int topic = 0; topic < byTopic.length; topic++) {
            double chance = byTopic[topic] / Math.max(chanceListed, Double.MIN_NORMAL);
            if (chance * byTopic.length > NEGLIGIBLE) {
                topics.get(topic).traits().addTo(fits, chance);
            }
        }
        double[] gains = new double[traits];
        Arrays.setAll(gains, trait -> informationGain(fits[2 * trait], fits[2 * trait + 1]));
        return gains;
    }

    private static double informationGain(double holds, double partly) {
        if (holds + partly < NEGLIGIBLE) {
            return 0;
        }
        double[] byFit = {holds, partly, Math.max(0, 1 - holds - partly)};
        double[] byReply = new double[PLAIN_REPLIES.size()];
        double conditionalEntropy = 0;
        for (int fit = 0; fit < byFit.length; fit++) {
            for (int reply = 0; reply < byReply.length; reply++) {
                byReply[reply] += byFit[fit] * REPLIES_BY_FIT[fit][reply];
            }
            conditionalEntropy += byFit[fit] * ENTROPY_BY_FIT[fit];
        }
        return entropy(byReply) - conditionalEntropy;
    }

    /** The expected information gain of a letter, in bits. It counts what is learned of the spelling too. */
    double informationGain(LetterSlot slot) {
        return entropy(slot.byLetter(bySpelling));
    }

    private static double entropy(double[] weights) {
        double total = sum(weights);
        double nats = 0;
        for (double weight : weights) {
            nats -= weight > 0 ? weight / total * Math.log(weight / total) : 0;
        }
        return nats / Math.log(2);
    }

    private static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }

    private static void scale(double[] weights, double factor) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= factor;
        }
    }
}
