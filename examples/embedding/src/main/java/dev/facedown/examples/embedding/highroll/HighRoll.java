package dev.facedown.examples.embedding.highroll;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.examples.embedding.highroll.Happening.Ended;
import dev.facedown.examples.embedding.highroll.Happening.Rolled;
import dev.facedown.examples.embedding.highroll.Happening.Settled;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import dev.facedown.table.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Joins the rules to the kernel, which gives them tables, listeners, retries, saves and JSON. */
final class HighRoll extends Game<Choice, Happening, Sight> {
    static final Json NO_OPTIONS = Json.parse("{}");

    private static final Codec<Happening> EVENTS = Codecs.<Happening>family("Happening")
            .with("rolled", Rolled.class, HighRoll::rolled)
            .with("settled", Settled.class, f -> new Settled(f.field("seat", SEAT, Settled::seat)))
            .with("ended", Ended.class, HighRoll::ended);

    private static final Codec<Sight> VIEWS = Codecs.object(
            "Sight",
            f -> new Sight(
                    f.field("turn", INT, Sight::turn),
                    f.optional("outcome", OUTCOME, Sight::outcome),
                    f.optional("ownFace", INT, Sight::ownFace)));

    HighRoll() {
        super("highRoll", Codecs.words("Choice", Choice.values()), EVENTS, VIEWS);
    }

    private static Rolled rolled(Fields<Rolled> f) {
        return new Rolled(f.field("seat", SEAT, Rolled::seat), f.optional("face", INT, Rolled::face));
    }

    private static Ended ended(Fields<Ended> f) {
        return new Ended(f.field("outcome", OUTCOME, Ended::outcome), f.field("faces", INT.list(), Ended::faces));
    }

    @Override
    protected Dice setUp(int players, Json rules) {
        if (players < 2 || players > 6) {
            throw new IllegalArgumentException("High Roll takes 2 to 6 players");
        }
        return new Dice(Collections.nCopies(players, 0), 0, Optional.empty());
    }

    @Override
    protected List<Happening> opening(int players, Json rules, RandomSource random) {
        return IntStream.range(0, players)
                .mapToObj(seat -> Dice.roll(Seat.of(seat), random))
                .toList();
    }

    @Override
    protected Object question(Sight view) {
        return view.turn();
    }

    @Override
    protected boolean reveals(Happening event) {
        return !(event instanceof Settled);
    }
}
