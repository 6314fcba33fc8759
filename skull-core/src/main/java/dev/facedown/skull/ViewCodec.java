package dev.facedown.skull;

import static dev.facedown.skull.CommandCodec.COMMANDS;
import static dev.facedown.skull.CommandCodec.DISC;
import static dev.facedown.skull.EventCodec.PHASE;
import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullView.Status;
import dev.facedown.skull.ViewParts.Face;
import dev.facedown.skull.ViewParts.Mat;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;
import java.util.Optional;

final class ViewCodec {
    private static final Codec<Status> STATUS = Codecs.words("SkullStatus", Status.values());
    private static final Codec<Face> FACE = Codecs.words("Face", Face.values());

    private static final Codec<BidMade> BID = Codecs.object(
            "Bid", f -> new BidMade(f.field("seat", SEAT, BidMade::seat), f.field("count", INT, BidMade::count)));

    private static final Codec<Mat> MAT = Codecs.object("SkullPlayer", f -> {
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

    static final Codec<SkullView> VIEWS = Codecs.object("SkullView", ViewCodec::view);

    private ViewCodec() {}

    private static SkullView view(Fields<SkullView> f) {
        ViewParts parts = new ViewParts(
                f.optional("viewer", SEAT, v -> v.viewer() instanceof Seat seat ? Optional.of(seat) : Optional.empty()),
                f.field("rules", RulesCodec.RULES, SkullView::rules),
                f.field("round", INT, SkullView::round),
                f.field("phase", PHASE, SkullView::phase),
                f.field("starter", SEAT, SkullView::starter),
                f.field("awaiting", SEAT.list(), SkullView::awaiting),
                f.field("seats", MAT.list(), ViewParts::mats),
                f.field("bids", BID.list(), SkullView::bids),
                f.optional("skullOwner", SEAT, SkullView::skullOwner),
                f.field("lost", DISC.list(), SkullView::lost),
                f.optional("outcome", OUTCOME, SkullView::outcome));
        f.derived("discsOnMats", INT, SkullView::discsOnMats);
        f.derived("highBid", INT, SkullView::highBid);
        f.optional("highBidder", SEAT, SkullView::highBidder);
        f.derived("hand", DISC.list(), SkullView::hand);
        f.derived("legal", COMMANDS.list(), SkullView::legalCommands);
        f.derived("winners", SEAT.list(), SkullView::winners);
        return parts.assemble();
    }
}
