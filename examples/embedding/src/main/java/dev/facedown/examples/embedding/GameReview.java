package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Replay;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Reviews a finished game of Skull: tells it with every disc shown, and lists the moves that the strong bot would least
 * have made. Unflipped discs stay secret even after a game, so show a review only to players who have agreed to one.
 */
public final class GameReview {
    private static final int MOVES_A_PLAYER = 2;
    private static final Narrator<SkullEvent> NARRATOR = Skull.type().narrator(Locale.ENGLISH);

    private GameReview() {}

    /** A move, with the strong bot's chance for every command that was legal then. */
    record JudgedMove(int round, SkullCommand played, Map<SkullCommand, Double> advice) {
        double chance() {
            return advice.getOrDefault(played, 0.0);
        }

        SkullCommand likeliest() {
            return advice.entrySet().stream()
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
        }
    }

    public static void main(String[] args) {
        var table = Skull.table(3, SkullRules.standard())
                .random(RandomSource.seeded(1))
                .open();
        table.seat(Seat.of(0), SkullBots.strong(RandomSource.seeded(2)));
        table.seat(Seat.of(1), SkullBots.casual(RandomSource.seeded(3)));
        table.seat(Seat.of(2), SkullBots.random(RandomSource.seeded(4)));

        var replay = Skull.type().replay(table.save());
        for (long version = 0; version <= replay.lastVersion(); version++) {
            replay.tell(version, NARRATOR).forEach(System.out::println);
        }
        for (int seat = 0; seat < table.players(); seat++) {
            System.out.printf("%nPlayer %d's least likely moves:%n", seat + 1);
            judgedMoves(replay, Seat.of(seat)).stream()
                    .sorted(Comparator.comparingDouble(JudgedMove::chance))
                    .limit(MOVES_A_PLAYER)
                    .forEach(move -> System.out.println(describe(move)));
        }
    }

    /** Judges each of a seat's choices by what that seat knew at the time. */
    static List<JudgedMove> judgedMoves(Replay<SkullCommand, SkullEvent, SkullView> replay, Seat seat) {
        List<JudgedMove> moves = new ArrayList<>();
        SkullBots.review(replay, seat).forEach((version, advice) -> {
            // Where all moves are alike, as in a blind pick, there is no skill to judge.
            if (Set.copyOf(advice.values()).size() > 1) {
                int round = replay.update(seat, version - 1).view().round();
                moves.add(new JudgedMove(round, replay.command(version).orElseThrow(), advice));
            }
        });
        return moves;
    }

    private static String describe(JudgedMove move) {
        return String.format(
                Locale.ROOT,
                "  Round %d: %s (%.1f%%). Likeliest: %s (%.1f%%).",
                move.round(),
                NARRATOR.say(Skull.type().label(move.played())),
                100 * move.chance(),
                NARRATOR.say(Skull.type().label(move.likeliest())),
                100 * move.advice().getOrDefault(move.likeliest(), 0.0));
    }
}
