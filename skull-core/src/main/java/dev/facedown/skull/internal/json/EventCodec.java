package dev.facedown.skull.internal.json;

import static dev.facedown.skull.internal.json.CommandCodec.DISC;
import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.BlindPicked;
import dev.facedown.skull.SkullEvent.ChallengeBegan;
import dev.facedown.skull.SkullEvent.ChallengeFailed;
import dev.facedown.skull.SkullEvent.ChallengeSucceeded;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.SkullEvent.LastChanceGiven;
import dev.facedown.skull.SkullEvent.LastChanceReturned;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullEvent.PlayerEliminated;
import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullEvent.RoundStarted;
import dev.facedown.skull.SkullEvent.StarterNamed;
import dev.facedown.skull.SkullEvent.TurnBegan;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;

/** The JSON of each event. Stored saves depend on every type and key here. */
public final class EventCodec {
    static final Codec<Phase> PHASE = Codecs.words("SkullPhase", Phase.values());

    public static final Codec<SkullEvent> EVENTS = Codecs.<SkullEvent>family("SkullEvent")
            .with(
                    "roundStarted",
                    RoundStarted.class,
                    f -> new RoundStarted(
                            f.field("round", INT, RoundStarted::round),
                            f.field("starter", SEAT, RoundStarted::starter)))
            .with(
                    "turnBegan",
                    TurnBegan.class,
                    f -> new TurnBegan(
                            f.field("seat", SEAT, TurnBegan::seat), f.field("phase", PHASE, TurnBegan::phase)))
            .with(
                    "discPlaced",
                    DiscPlaced.class,
                    f -> new DiscPlaced(
                            f.field("seat", SEAT, DiscPlaced::seat), f.optional("disc", DISC, DiscPlaced::disc)))
            .with(
                    "bidMade",
                    BidMade.class,
                    f -> new BidMade(f.field("seat", SEAT, BidMade::seat), f.field("count", INT, BidMade::count)))
            .with("passed", Passed.class, f -> new Passed(f.field("seat", SEAT, Passed::seat)))
            .with(
                    "challengeBegan",
                    ChallengeBegan.class,
                    f -> new ChallengeBegan(
                            f.field("challenger", SEAT, ChallengeBegan::challenger),
                            f.field("bid", INT, ChallengeBegan::bid)))
            .with(
                    "discFlipped",
                    DiscFlipped.class,
                    f -> new DiscFlipped(
                            f.field("challenger", SEAT, DiscFlipped::challenger),
                            f.field("owner", SEAT, DiscFlipped::owner),
                            f.field("disc", DISC, DiscFlipped::disc)))
            .with(
                    "challengeSucceeded",
                    ChallengeSucceeded.class,
                    f -> new ChallengeSucceeded(
                            f.field("challenger", SEAT, ChallengeSucceeded::challenger),
                            f.field("wins", INT, ChallengeSucceeded::wins)))
            .with(
                    "challengeFailed",
                    ChallengeFailed.class,
                    f -> new ChallengeFailed(
                            f.field("challenger", SEAT, ChallengeFailed::challenger),
                            f.field("skullOwner", SEAT, ChallengeFailed::skullOwner)))
            .with(
                    "blindPicked",
                    BlindPicked.class,
                    f -> new BlindPicked(
                            f.field("picker", SEAT, BlindPicked::picker),
                            f.field("challenger", SEAT, BlindPicked::challenger),
                            f.field("position", INT, BlindPicked::position)))
            .with(
                    "discLost",
                    DiscLost.class,
                    f -> new DiscLost(
                            f.field("seat", SEAT, DiscLost::seat),
                            f.optional("disc", DISC, DiscLost::disc),
                            f.field("discsLeft", INT, DiscLost::discsLeft)))
            .with(
                    "lastChanceGiven",
                    LastChanceGiven.class,
                    f -> new LastChanceGiven(f.field("seat", SEAT, LastChanceGiven::seat)))
            .with(
                    "lastChanceReturned",
                    LastChanceReturned.class,
                    f -> new LastChanceReturned(f.field("seat", SEAT, LastChanceReturned::seat)))
            .with(
                    "playerEliminated",
                    PlayerEliminated.class,
                    f -> new PlayerEliminated(f.field("seat", SEAT, PlayerEliminated::seat)))
            .with(
                    "playerResigned",
                    PlayerResigned.class,
                    f -> new PlayerResigned(f.field("seat", SEAT, PlayerResigned::seat)))
            .with(
                    "starterNamed",
                    StarterNamed.class,
                    f -> new StarterNamed(
                            f.field("seat", SEAT, StarterNamed::seat), f.field("starter", SEAT, StarterNamed::starter)))
            .with("roundCalledOff", RoundCalledOff.class, f -> new RoundCalledOff())
            .with("gameEnded", GameEnded.class, f -> new GameEnded(f.field("outcome", OUTCOME, GameEnded::outcome)));

    private EventCodec() {}
}
