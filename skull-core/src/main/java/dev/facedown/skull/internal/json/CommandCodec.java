package dev.facedown.skull.internal.json;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullCommand.Resign;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;

/** The JSON of each command. Stored saves depend on every type and key here. */
public final class CommandCodec {
    static final Codec<Disc> DISC = Codecs.words("Disc", Disc.values());

    public static final Codec<SkullCommand> COMMANDS = Codecs.<SkullCommand>family("SkullCommand")
            .with("place", Place.class, f -> new Place(f.field("disc", DISC, Place::disc)))
            .with("bid", Bid.class, f -> new Bid(f.field("count", INT, Bid::count)))
            .with("pass", Pass.class, f -> new Pass())
            .with("flip", Flip.class, f -> new Flip(f.field("seat", SEAT, Flip::seat)))
            .with("pickBlind", PickBlind.class, f -> new PickBlind(f.field("position", INT, PickBlind::position)))
            .with("discard", Discard.class, f -> new Discard(f.field("disc", DISC, Discard::disc)))
            .with("nameStarter", NameStarter.class, f -> new NameStarter(f.field("seat", SEAT, NameStarter::seat)))
            .with("resign", Resign.class, f -> new Resign());

    private CommandCodec() {}
}
