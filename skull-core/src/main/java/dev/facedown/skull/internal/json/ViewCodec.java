package dev.facedown.skull.internal.json;

import static dev.facedown.skull.internal.json.CommandCodec.COMMANDS;
import static dev.facedown.skull.internal.json.CommandCodec.DISC;
import static dev.facedown.skull.internal.json.EventCodec.PHASE;
import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.internal.rules.LegalCommands;
import dev.facedown.skull.internal.state.View;
import dev.facedown.skull.internal.state.ViewParts;
import dev.facedown.skull.internal.state.ViewParts.Face;
import dev.facedown.skull.internal.state.ViewParts.Mat;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.Optional;

/** The JSON of a view. */
public final class ViewCodec {
    private static final Codec<Status> STATUS = Codecs.words("SkullStatus", Status.values());
    private static final Codec<Face> FACE = Codecs.words("Face", Face.values());

    private static final Codec<BidMade> BID = Codecs.value(
            "Bid", f -> new BidMade(f.field("seat", SEAT, BidMade::seat), f.field("count", INT, BidMade::count)));

    private static final Codec<Mat> MAT = Codecs.value("SkullPlayer", f -> {
        f.derived("placed", INT, mat -> mat.stack().size());
        return new Mat(
                f.field("status", STATUS, Mat::status),
                f.field("discs", INT, Mat::discs),
                f.field("flipped", INT, Mat::flipped),
                f.field("stack", FACE.list(), Mat::stack),
                f.field("wins", INT, Mat::wins),
                f.field("bid", INT, Mat::bid),
                f.field("passed", BOOLEAN, Mat::passed),
                f.field("lastChance", BOOLEAN, Mat::lastChance),
                f.optional("exit", INT, Mat::exit));
    });

    public static final Codec<View> VIEWS = Codecs.object("SkullView", ViewCodec::view);

    private ViewCodec() {}

    private static View view(Fields<View> f) {
        ViewParts parts = new ViewParts(
                f.optional("viewer", SEAT, v -> v.viewer() instanceof Seat seat ? Optional.of(seat) : Optional.empty()),
                f.field("rules", RulesCodec.RULES, v -> v.board().rules()),
                f.field("round", INT, v -> v.board().round()),
                f.field("phase", PHASE, v -> v.board().phase()),
                f.field("starter", SEAT, v -> v.board().starter()),
                f.field("awaiting", SEAT.list(), v -> v.board().awaiting()),
                f.field("seats", MAT.list(), ViewParts::mats),
                f.field("bids", BID.list(), v -> v.board().bids()),
                f.optional("skullOwner", SEAT, v -> v.board().skullOwner()),
                f.field("lost", DISC.list(), View::lost),
                f.optional("outcome", OUTCOME, v -> v.board().outcome()));
        f.derived("discsOnMats", INT, v -> v.board().discsOnMats());
        f.derived("highBid", INT, v -> v.board().highBid());
        f.optional("highBidder", SEAT, v -> v.board().highBidder());
        f.derived("hand", DISC.list(), v -> v.hand().row());
        f.derived("legal", COMMANDS.list(), v -> LegalCommands.of(v.board(), v.viewer(), v.secrets()));
        f.derived("winners", SEAT.list(), v -> v.board().winners());
        return f.building(parts::assemble);
    }
}
