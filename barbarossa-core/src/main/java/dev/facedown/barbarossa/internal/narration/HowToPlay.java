package dev.facedown.barbarossa.internal.narration;

import static dev.facedown.barbarossa.internal.narration.Keys.word;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Message;
import java.util.ArrayList;
import java.util.List;

/** The rules in paragraphs, with only the sentences that hold under a table's options. */
public final class HowToPlay {
    /** Enough for the ring and the pegs of every edition. */
    private static final int MOST_LISTED = 20;

    private final BarbarossaRules rules;
    private final List<Message> paragraphs = new ArrayList<>();

    private HowToPlay(BarbarossaRules rules) {
        this.rules = rules;
    }

    public static List<Message> of(BarbarossaRules rules) {
        HowToPlay text = new HowToPlay(rules);
        text.aim();
        text.moving();
        text.tiles();
        text.askingAndGuessing();
        text.pegs();
        text.curses();
        text.end();
        return List.copyOf(text.paragraphs);
    }

    private void aim() {
        begin("aim");
        addIf(rules.language().isPresent(), "language");
        addIf(!rules.alphabet().equals(BarbarossaRules.standard().alphabet()), "alphabet");
    }

    private void moving() {
        begin("moving");
        addIf(rules.gems() > 0 || (has(Tile.GEM) && rules.maxGems() > 0), "gems", rules.gems());
    }

    private void tiles() {
        List<Message> ring = new ArrayList<>();
        for (Tile tile : rules.ring()) {
            ring.add(Phrases.tile(tile));
        }
        begin("ring", Phrases.firstFew(ring, MOST_LISTED));
        addIf(has(Tile.GEM), "tile.gem", rules.maxGems());
        for (Tile tile : List.of(Tile.DRAGON, Tile.GHOST, Tile.DWARF)) {
            addIf(has(tile), "tile." + word(tile));
        }
    }

    private boolean has(Tile tile) {
        return rules.ring().contains(tile);
    }

    private void askingAndGuessing() {
        if (rules.maxQuestions() > 0) {
            begin("asking", rules.maxQuestions());
        } else {
            begin("asking.none");
        }
        begin("guessing");
        add("judging." + word(rules.judging()));
    }

    private void pegs() {
        begin("peg");
        addPoints("guessPoints", rules.guessPoints());
        add("peg.second");
        List<Integer> few = rules.pegTable(rules.minPlayers());
        List<Integer> many = rules.pegTable(rules.maxPlayers());
        if (Phrases.allZero(few)) {
            add("pegs.count", few.size());
        } else if (rules.pegTable().isPresent()) {
            begin("pegs", few.size(), points(few));
        } else {
            begin("pegs.usual", few.size(), points(few), many.size(), points(many));
        }
    }

    private static Message points(List<Integer> pegs) {
        List<Message> points = new ArrayList<>();
        for (int peg : pegs) {
            points.add(Phrases.points(peg));
        }
        return Phrases.firstFew(points, MOST_LISTED);
    }

    private void curses() {
        if (rules.curseStones() > 0) {
            begin("curse", rules.curseStones());
            add(rules.curseQuestions() && rules.maxQuestions() > 0 ? "curse.questions" : "curse.noQuestions");
        }
    }

    private void end() {
        begin("end", rules.goal(), rules.floor());
        addPoints("penalties", rules.unsolvedPenalties());
        add("winner");
    }

    /** Of two amounts, one that is zero goes unmentioned. */
    private void addPoints(String key, List<Integer> pair) {
        int first = pair.get(0);
        int second = pair.get(1);
        addIf(first > 0 && second > 0, key, first, second);
        addIf(first > 0 && second == 0, key + ".first", first);
        addIf(first == 0 && second > 0, key + ".second", second);
    }

    private void begin(String key, Object... arguments) {
        paragraphs.add(text(key, arguments));
    }

    private void addIf(boolean holds, String key, Object... arguments) {
        if (holds) {
            add(key, arguments);
        }
    }

    private void add(String key, Object... arguments) {
        int last = paragraphs.size() - 1;
        paragraphs.set(last, Message.of("table.text.sentences", paragraphs.get(last), text(key, arguments)));
    }

    private static Message text(String key, Object... arguments) {
        return Message.of("barbarossa.howToPlay." + key, arguments);
    }
}
