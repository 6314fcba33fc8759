package dev.facedown.skull.internal.json;

import static dev.facedown.table.json.Codecs.BOOLEAN;

import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullRules.BlindLoss;
import dev.facedown.skull.SkullRules.OwnDiscs;
import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.internal.state.SeatSet;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Fields;

/** The JSON of the options, which every save's header holds. A new option needs a default, for older saves. */
public final class RulesCodec {
    private static final Codec<OwnDiscs> OWN_DISCS = Codecs.words("OwnDiscs", OwnDiscs.values());
    private static final Codec<BlindLoss> BLIND_LOSS = Codecs.words("BlindLoss", BlindLoss.values());
    private static final Codec<StarterAfterOwnSkull> NEXT_STARTER =
            Codecs.words("StarterAfterOwnSkull", StarterAfterOwnSkull.values());
    private static final Codec<Integer> WINS = Codecs.between(1, 5);
    private static final Codec<Integer> PLAYERS = Codecs.between(3, SeatSet.CAPACITY);
    private static final Codec<Seat> SEAT = Codecs.seatOf(SeatSet.CAPACITY);

    public static final Codec<SkullRules> RULES = Codecs.object("SkullRules", RulesCodec::rules);

    private RulesCodec() {}

    private static SkullRules rules(Fields<SkullRules> f) {
        SkullRules standard = SkullRules.standard();
        SkullRules.Builder rules = SkullRules.builder()
                .lastChance(f.field("lastChance", BOOLEAN, SkullRules::lastChance, standard.lastChance()))
                .ownDiscs(f.field("ownDiscs", OWN_DISCS, SkullRules::ownDiscs, standard.ownDiscs()))
                .blindLoss(f.field("blindLoss", BLIND_LOSS, SkullRules::blindLoss, standard.blindLoss()))
                .starterAfterOwnSkull(f.field(
                        "starterAfterOwnSkull",
                        NEXT_STARTER,
                        SkullRules::starterAfterOwnSkull,
                        standard.starterAfterOwnSkull()))
                .winsNeeded(f.field("winsNeeded", WINS, SkullRules::winsNeeded, standard.winsNeeded()))
                .maxPlayers(f.field("maxPlayers", PLAYERS, SkullRules::maxPlayers, standard.maxPlayers()));
        f.optional("starter", SEAT, SkullRules::starter).ifPresent(rules::starter);
        return rules.build();
    }
}
