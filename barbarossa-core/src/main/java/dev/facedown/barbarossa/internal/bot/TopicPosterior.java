package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.text.Lazy;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The posterior distribution over what one sculpture is.
 *
 * <p>There is one hypothesis for each {@link Spelling} on the list, and for each topic one more: something unlisted
 * that resembles it. The unlisted ones take up the weight when nothing on the list fits, so the bot does not grow sure
 * of the least bad match. Each answer, letter and wrong guess multiplies the weights by its likelihood, as in naive
 * Bayes. No answer or letter has a likelihood of 0, so a maker's slip never rules the true topic out.
 */
final class TopicPosterior {
    /** In bits. Makers slip, so even the best question tells less than this. */
    static final double MAX_GAIN = 1;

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

    /** Yes, maybe and no. */
    private static final int PLAIN_REPLIES = 3;

    /** The chance of each plain reply, for a trait that holds, partly holds and fails. */
    private static final double[][] REPLIES_BY_FIT = {
        plainReplies(TraitFit.HOLDS), plainReplies(TraitFit.PARTLY), plainReplies(TraitFit.FAILS)
    };

    private static final double[] ENTROPY_BY_FIT = {
        entropy(REPLIES_BY_FIT[0]), entropy(REPLIES_BY_FIT[1]), entropy(REPLIES_BY_FIT[2])
    };

    private final TopicCatalog catalog;
    private final Spellings spellings;
    private final double[] bySpelling;
    private final double[] byTopic;

    /** For each topic, the chance of something unlisted that is like it. */
    private final double[] unlisted;

    private final double chanceListed;

    private final Lazy<Double> topicEntropy;
    private final Lazy<double[]> informationGains = new Lazy<>(this::weighQuestions);

    /** Every sculpture starts with no evidence, so all bots of a language share that one distribution. */
    static TopicPosterior of(
            TopicCatalog catalog, Locale locale, SculptureEvidence evidence, Map<Meaning, Reply> replies) {
        Locale spoken = catalog.languageFor(locale);
        return replies.isEmpty()
                        && evidence.letters().isEmpty()
                        && evidence.wrongGuesses().isEmpty()
                ? catalog.priors()
                        .computeIfAbsent(spoken, unused -> new TopicPosterior(catalog, spoken, evidence, replies))
                : new TopicPosterior(catalog, spoken, evidence, replies);
    }

    private TopicPosterior(
            TopicCatalog catalog, Locale spoken, SculptureEvidence evidence, Map<Meaning, Reply> replies) {
        this.catalog = catalog;
        spellings = catalog.spellings();
        bySpelling = spellings.priors(spoken);
        byTopic = new double[catalog.topics().size()];
        unlisted = new double[byTopic.length];
        Arrays.fill(unlisted, sum(bySpelling) * UNLISTED_PRIOR / (1 - UNLISTED_PRIOR) / byTopic.length);
        updateOnAnswers(replies);
        for (Clue clue : evidence.letters()) {
            updateOnLetter(clue);
        }
        for (String guess : evidence.wrongGuesses()) {
            updateOnWrongGuess(guess, evidence);
        }
        for (int topic = 0; topic < byTopic.length; topic++) {
            byTopic[topic] = sum(bySpelling, spellings.start(topic), spellings.start(topic + 1));
        }
        chanceListed = sum(byTopic);
        topicEntropy = new Lazy<>(() -> entropy(byTopic));
    }

    private static double[] plainReplies(TraitFit fit) {
        return new double[] {fit.chanceOf(Reply.YES), fit.chanceOf(Reply.MAYBE), fit.chanceOf(Reply.NO)};
    }

    /** An answer is the same for all of a topic's spellings, so they are visited only once. */
    private void updateOnAnswers(Map<Meaning, Reply> replies) {
        Arrays.fill(byTopic, 1);
        double[] likelihoods = new double[byTopic.length];
        for (Map.Entry<Meaning, Reply> reply : replies.entrySet()) {
            if (reply.getValue() != Reply.DONT_KNOW) {
                catalog.fillLikelihoods(reply.getKey(), reply.getValue(), likelihoods);
                updateTopics(likelihoods);
            }
        }
        for (int topic = 0; topic < byTopic.length; topic++) {
            scaleSpellings(topic, byTopic[topic]);
        }
        normalise();
    }

    private void updateTopics(double[] likelihoods) {
        double listedSum = 0;
        double unlistedSum = 0;
        for (int topic = 0; topic < byTopic.length; topic++) {
            byTopic[topic] *= likelihoods[topic];
            unlisted[topic] *= (1 - UNLISTED_RANDOM_SHARE) * likelihoods[topic] + UNLISTED_RANDOM_SHARE / PLAIN_REPLIES;
            listedSum += byTopic[topic];
            unlistedSum += unlisted[topic];
        }
        double factor = 1 / (listedSum + unlistedSum);
        scale(byTopic, factor);
        scale(unlisted, factor);
    }

    private void updateOnLetter(Clue clue) {
        LetterTable letters = catalog.letters();
        int letter = letters.numberOf(Letters.key(SpelledWord.text(clue).orElse("")));
        int position = clue.position();
        From from = clue.from();
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] *= letters.letter(i, position, from) == letter ? 1 : WRONG_LETTER_LIKELIHOOD;
        }
        scale(unlisted, UNLISTED_LETTER_LIKELIHOOD);
        normalise();
    }

    private void updateOnWrongGuess(String guess, SculptureEvidence evidence) {
        String key = Letters.key(guess);
        Set<Integer> missed = new HashSet<>();
        for (int index : spellings.indexesOf(key)) {
            Spelling spelling = spellings.all().get(index);
            if (spelling.isRuledOutBy(guess, key, evidence)) {
                bySpelling[index] = 0;
                missed.add(spelling.topicIndex());
            }
        }
        for (int topic : missed) {
            scaleSpellings(topic, evidence.judging() == Judging.AUTOMATIC ? OTHER_NAME_LIKELIHOOD : 0);
        }
        normalise();
    }

    private void scaleSpellings(int topic, double factor) {
        for (int i = spellings.start(topic), end = spellings.start(topic + 1); i < end; i++) {
            bySpelling[i] *= factor;
        }
    }

    /** Done after each piece of evidence, or in a long game every weight would underflow to 0. */
    private void normalise() {
        double factor = 1 / Math.max(sum(bySpelling) + sum(unlisted), Double.MIN_NORMAL);
        scale(bySpelling, factor);
        scale(unlisted, factor);
    }

    /** The likeliest spelling of the likeliest topic, unless every one has been tried. */
    Optional<Spelling> mostLikelySpelling() {
        int topic = greatest(byTopic, 0, byTopic.length);
        int best = greatest(bySpelling, spellings.start(topic), spellings.start(topic + 1));
        return bySpelling[best] > 0 ? Optional.of(spellings.all().get(best)) : Optional.empty();
    }

    /** Returns the index of the greatest weight in a range, or of the first such. */
    private static int greatest(double[] weights, int start, int end) {
        int best = start;
        for (int i = start + 1; i < end; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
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
        return topicEntropy.get();
    }

    /** The expected information gain of each trait's question, in bits: the mutual information of topic and answer. */
    double[] informationGains() {
        return informationGains.get();
    }

    private double[] weighQuestions() {
        int traits = catalog.questionCount();
        double[] fits = new double[2 * traits];
        for (int topic = 0; topic < byTopic.length; topic++) {
            double chance = byTopic[topic] / Math.max(chanceListed, Double.MIN_NORMAL);
            if (chance * byTopic.length > NEGLIGIBLE) {
                catalog.topics().get(topic).traits().addTo(fits, chance);
            }
        }
        double[] gains = new double[traits];
        for (int trait = 0; trait < traits; trait++) {
            gains[trait] = informationGain(fits[2 * trait], fits[2 * trait + 1]);
        }
        return gains;
    }

    static double informationGain(double holds, double partly) {
        if (holds + partly < NEGLIGIBLE) {
            return 0;
        }
        double[] byFit = {holds, partly, Math.max(0, 1 - holds - partly)};
        double[] byReply = new double[PLAIN_REPLIES];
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
    double informationGainOfSlot(int slot) {
        return entropy(catalog.letters().byLetter(slot, bySpelling));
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
        return sum(weights, 0, weights.length);
    }

    private static double sum(double[] weights, int start, int end) {
        double sum = 0;
        for (int i = start; i < end; i++) {
            sum += weights[i];
        }
        return sum;
    }

    private static void scale(double[] weights, double factor) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= factor;
        }
    }
}
