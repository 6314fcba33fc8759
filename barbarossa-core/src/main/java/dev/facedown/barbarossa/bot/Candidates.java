package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Clue;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What a sculpture may be, by Bayes' rule: a chance for each spelling on the list, and the rest for something that is
 * not on it. No answer or letter rules a topic out for good, so one wrong answer does not lose the trail.
 */
final class Candidates {
    /** The chance, before any evidence, that a topic is not on the list. */
    private static final double UNLISTED = 0.1;

    /** An unlisted topic is taken to answer like some listed one, but for this share of questions. */
    private static final double UNLIKE = 0.2;

    private static final double ANY_LETTER = 0.05;

    /** A letter may not fit because the maker spelled the topic in a way that the list lacks. */
    private static final double MISFIT = 0.001;

    /** When the engine judges, a miss leaves open that the maker used another of the topic's names. */
    private static final double MISNAMED = 0.1;

    private static final List<Reply> PLAIN_REPLIES = List.of(Reply.YES, Reply.MAYBE, Reply.NO);

    private final List<Topic> topics;
    private final List<Spelling> spellings;
    private final double[] bySpelling;
    private final double[] byTopic;

    /** For each topic, the chance of something unlisted that is like it. */
    private final double[] unlisted;

    Candidates(TopicList list, Locale locale, Evidence evidence) {
        topics = list.topics();
        spellings = list.spellings();
        bySpelling = spellings.stream().mapToDouble(each -> each.prior(locale)).toArray();
        byTopic = new double[topics.size()];
        unlisted = new double[topics.size()];
        Arrays.fill(unlisted, sum(bySpelling) * UNLISTED / (1 - UNLISTED) / topics.size());
        rescale();
        evidence.answers(list.traits()).forEach(this::hear);
        evidence.letters().forEach(this::read);
        evidence.wrongGuesses().forEach(guess -> miss(Letters.key(guess), evidence.judging()));
    }

    private void hear(int trait, Reply reply) {
        if (reply == Reply.DONT_KNOW) {
            return;
        }
        double[] fit = new double[topics.size()];
        for (int topic = 0; topic < fit.length; topic++) {
            fit[topic] = topics.get(topic).truth(trait).chanceOf(reply);
            unlisted[topic] *= (1 - UNLIKE) * fit[topic] + UNLIKE / PLAIN_REPLIES.size();
        }
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] *= fit[spellings.get(i).topic()];
        }
        rescale();
    }

    private void read(Clue clue) {
        String letter = clue.letter().flatMap(Letter::text).map(Letters::key).orElse("");
        for (int i = 0; i < bySpelling.length; i++) {
            bySpelling[i] *=
                    spellings.get(i).letter(clue.position(), clue.from()).equals(letter) ? 1 : MISFIT;
        }
        scale(unlisted, ANY_LETTER);
        rescale();
    }

    private void miss(String guess, Judging judging) {
        boolean[] missed = new boolean[topics.size()];
        for (int i = 0; i < bySpelling.length; i++) {
            Spelling spelling = spellings.get(i);
            if (spelling.isNamed(guess) || spelling.isRead(guess)) {
                bySpelling[i] = 0;
                missed[spelling.topic()] = true;
            }
        }
        for (int i = 0; i < bySpelling.length; i++) {
            if (missed[spellings.get(i).topic()]) {
                bySpelling[i] *= judging == Judging.AUTOMATIC ? MISNAMED : 0;
            }
        }
        rescale();
    }

    /** Done after each piece of evidence, or a long game would wear every weight down to 0. */
    private void rescale() {
        double factor = 1 / Math.max(sum(bySpelling) + sum(unlisted), Double.MIN_NORMAL);
        scale(bySpelling, factor);
        scale(unlisted, factor);
        Arrays.fill(byTopic, 0);
        for (int i = 0; i < bySpelling.length; i++) {
            byTopic[spellings.get(i).topic()] += bySpelling[i];
        }
    }

    /** The likeliest spelling of the likeliest topic, unless every one has been tried. */
    Optional<Spelling> favourite() {
        int topic = 0;
        for (int other = 1; other < byTopic.length; other++) {
            topic = byTopic[other] > byTopic[topic] ? other : topic;
        }
        Spelling best = null;
        double most = 0;
        for (int i = 0; i < bySpelling.length; i++) {
            if (spellings.get(i).topic() == topic && bySpelling[i] > most) {
                best = spellings.get(i);
                most = bySpelling[i];
            }
        }
        return Optional.ofNullable(best);
    }

    double chanceOfTopic(Spelling spelling) {
        return byTopic[spelling.topic()];
    }

    /** The chance that the topic is on the list at all. */
    double listed() {
        return sum(byTopic);
    }

    /** How many bits it would take to single out the topic, if it is on the list. */
    double doubt() {
        return entropy(byTopic);
    }

    /** How many bits of that doubt the answer to a question can be expected to remove. */
    double narrowingOf(int trait) {
        double listed = Math.max(listed(), Double.MIN_NORMAL);
        double[] byReply = new double[PLAIN_REPLIES.size()];
        double noise = 0;
        for (Truth truth : Truth.values()) {
            double share = chanceThat(trait, truth) / listed;
            double[] replies =
                    PLAIN_REPLIES.stream().mapToDouble(truth::chanceOf).toArray();
            Arrays.setAll(byReply, reply -> byReply[reply] + share * replies[reply]);
            noise += share * entropy(replies);
        }
        return entropy(byReply) - noise;
    }

    private double chanceThat(int trait, Truth truth) {
        double chance = 0;
        for (int topic = 0; topic < byTopic.length; topic++) {
            chance += topics.get(topic).truth(trait) == truth ? byTopic[topic] : 0;
        }
        return chance;
    }

    /** How many bits a letter can be expected to tell, of the topic or of its spelling. */
    double narrowingOf(Position position) {
        return entropy(position.byLetter(bySpelling));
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
