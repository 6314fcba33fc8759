package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.Locale;
import java.util.function.Function;

/** The simple players. Each tries to win by a few fixed rules, and plays under every option and at every table size. */
public enum Stranger {
    HONEST_NEWCOMER(HonestNewcomer::new),
    COIN_TOSSER(CoinTosser::new),
    PATIENT_TRAPPER(PatientTrapper::new),
    WILD_GAMBLER(WildGambler::new),
    ODDS_COUNTER(OddsCounter::new),
    BOLD_BLUFFER(BoldBluffer::new),
    TOWER_BUILDER(TowerBuilder::new),
    SCORE_WATCHER(ScoreWatcher::new),
    NOTE_TAKER(NoteTaker::new),
    BANDWAGON_RIDER(BandwagonRider::new),
    STEADY_METRONOME(SteadyMetronome::new),
    FADING_NERVE(FadingNerve::new);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference holds no state.
    private final Function<RandomSource, SimplePlayer> constructor;

    Stranger(Function<RandomSource, SimplePlayer> constructor) {
        this.constructor = constructor;
    }

    /** Returns this player's name in lower-case words, for a table of results. */
    public String title() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns a new player for one seat in one game, which draws from this source alone. */
    public Bot<SkullCommand, SkullEvent, SkullView> bot(RandomSource random) {
        return constructor.apply(random);
    }
}
