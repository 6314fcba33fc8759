package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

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

        tellWithEveryFace(table);
        for (int seat = 0; seat < table.players(); seat++) {
            System.out.printf("%nPlayer %d's least likely moves:%n", seat + 1);
            judgedMoves(table, Seat.of(seat)).stream()
                    .sorted(Comparator.comparingDouble(JudgedMove::chance))
                    .limit(MOVES_A_PLAYER)
                    .forEach(move -> System.out.println(describe(move)));
        }
    }

    /** No viewer sees every face, so each placed or lost disc is looked up in its owner's update. */
    private static void tellWithEveryFace(Table<SkullCommand, SkullEvent, SkullView> table) {
        for (var update : table.updatesSince(Viewer.spectator(), -1)) {
            for (int index = 0; index < update.events().size(); index++) {
                SkullEvent event = update.events().get(index);
                String face = "";
                if (event instanceof SkullEvent.DiscPlaced placed) {
                    face = faceIn(table.updateAt(placed.seat(), update.version())
                            .events()
                            .get(index));
                } else if (event instanceof SkullEvent.DiscLost lost) {
                    face = faceIn(table.updateAt(lost.seat(), update.version())
                            .events()
                            .get(index));
                }
                if (!(event instanceof SkullEvent.TurnBegan)) {
                    System.out.println(NARRATOR.tell(event, Viewer.spectator()) + face);
                }
            }
        }
    }

    private static String faceIn(SkullEvent owners) {
        Optional<Disc> disc =
                owners instanceof SkullEvent.DiscPlaced placed ? placed.disc() : ((SkullEvent.DiscLost) owners).disc();
        return " [" + disc.orElseThrow() + "]";
    }

    /** Judges each of a seat's choices by what that seat knew at the time. Advice reads the game so far for each. */
    static List<JudgedMove> judgedMoves(Table<SkullCommand, SkullEvent, SkullView> table, Seat seat) {
        List<JudgedMove> moves = new ArrayList<>();
        List<SkullEvent> seen = new ArrayList<>();
        for (Update<SkullEvent, SkullView> update : table.updatesSince(seat, -1)) {
            if (update.actor().equals(Optional.of(seat)) && !update.timedOut()) {
                SkullView before = table.updateAt(seat, update.version() - 1).view();
                commandBehind(update.events().get(0))
                        .filter(played -> before.legalCommands().size() > 1)
                        .ifPresent(played ->
                                moves.add(new JudgedMove(before.round(), played, SkullBots.advice(before, seen))));
            }
            seen.addAll(update.events());
        }
        return moves;
    }

    /** Returns nothing for a move that takes no skill: a blind pick, naming a starter, or resigning. */
    private static Optional<SkullCommand> commandBehind(SkullEvent first) {
        if (first instanceof SkullEvent.DiscPlaced placed) {
            return placed.disc().map(SkullCommand.Place::new);
        } else if (first instanceof SkullEvent.BidMade bid) {
            return Optional.of(new SkullCommand.Bid(bid.count()));
        } else if (first instanceof SkullEvent.Passed) {
            return Optional.of(new SkullCommand.Pass());
        } else if (first instanceof SkullEvent.DiscFlipped flipped) {
            return Optional.of(new SkullCommand.Flip(flipped.owner()));
        } else if (first instanceof SkullEvent.DiscLost lost) {
            return lost.disc().map(SkullCommand.Discard::new);
        }
        return Optional.empty();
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
