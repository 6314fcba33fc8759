package dev.facedown.examples.terminal;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A player who knows no rule, and types a random one of the moves that the screen offers. */
public final class RandomTypist implements UnaryOperator<String> {
    private static final Pattern HAND_OVER = Pattern.compile("(?:Type|見ていなければ|Gib) (\\d+) ");
    private static final Pattern SEAT = Pattern.compile("(?:Player |プレイヤー|Spieler )(\\d+)> ");
    private static final Pattern UP_TO_OFFERS = Pattern.compile("(?s)^.*(?:You can type|入力できること|Du kannst eingeben)");
    private static final Pattern OFFER = Pattern.compile("(?m)^  (\\S.*?)  ");

    private final Random random;

    public RandomTypist(long seed) {
        random = new Random(seed);
    }

    @Override
    public String apply(String shown) {
        String prompt = shown.substring(shown.lastIndexOf('\n') + 1);
        Matcher handOver = HAND_OVER.matcher(prompt);
        Matcher seat = SEAT.matcher(prompt);
        if (handOver.find()) {
            return handOver.group(1);
        } else if (!seat.matches()) {
            return prompt.contains("Enter") ? "" : "" + (1 + random.nextInt(9));
        }
        String offers = UP_TO_OFFERS.matcher(shown).replaceFirst("");
        List<String> keys =
                OFFER.matcher(offers).results().map(offer -> offer.group(1)).toList();
        String key = keys.get(random.nextInt(keys.size()));
        String[] alternatives = key.split(" to | bis |-|, ", -1);
        return alternatives[random.nextInt(alternatives.length)]
                .replaceAll("TOPIC|お題|BEGRIFF", "topic-of-" + seat.group(1))
                .replaceAll("TEXT|質問|答え", key.matches("(guess|tipp) .*") ? "guess-of-" + seat.group(1) : "50% {big}?");
    }
}
