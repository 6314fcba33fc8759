package dev.facedown.examples.embedding.highroll;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.examples.embedding.highroll.HighRollEvent.Ended;
import dev.facedown.examples.embedding.highroll.HighRollEvent.Rolled;
import dev.facedown.examples.embedding.highroll.HighRollEvent.Settled;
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

/** Joins the rules to table-common, which gives them tables, listeners, retries, saves and JSON. */
final class HighRoll extends Game<HighRollCommand, HighRollEvent, HighRollView> {
    static final Json NO_OPTIONS = Json.parse("{}");

    static final Codec<HighRollEvent> EVENTS = Codecs.<HighRollEvent>family("HighRollEvent")
            .with("rolled", Rolled.class, HighRoll::rolled)
            .with("settled", Settled.class, f -> new Settled(f.field("seat", SEAT, Settled::seat)))
            .with("ended", Ended.class, HighRoll::ended);

    static final Codec<HighRollView> VIEWS = Codecs.object(
            "HighRollView",
            f -> new HighRollView(
                    f.field("turn", INT, HighRollView::turn),
                    f.optional("outcome", OUTCOME, HighRollView::outcome),
                    f.optional("ownFace", INT, HighRollView::ownFace),
                    f.field("awaited", BOOLEAN, HighRollView::awaited)));

    HighRoll() {
        super("highRoll", Codecs.words("HighRollCommand", HighRollCommand.values()), EVENTS, VIEWS);
    }

    private static Rolled rolled(Fields<Rolled> f) {
        return new Rolled(f.field("seat", SEAT, Rolled::seat), f.optional("face", INT, Rolled::face));
    }

    private static Ended ended(Fields<Ended> f) {
        return new Ended(f.field("outcome", OUTCOME, Ended::outcome), f.field("faces", INT.list(), Ended::faces));
    }

    @Override
    protected HighRollState setUp(int players, Json rules) {
        if (players < 2 || players > 6) {
            throw new IllegalArgumentException("High Roll takes 2 to 6 players");
        }
        return new HighRollState(Collections.nCopies(players, 0), 0, Optional.empty());
    }

    @Override
    protected List<HighRollEvent> opening(int players, Json rules, RandomSource random) {
        return IntStream.range(0, players)
                .mapToObj(seat -> HighRollState.roll(Seat.of(seat), random))
                .toList();
    }

    @Override
    protected Object question(HighRollView view) {
        return view.turn();
    }

    @Override
    protected boolean reveals(HighRollEvent event) {
        return !(event instanceof Settled);
    }
}
