package dev.facedown.table.host;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.internal.host.log.Timing;
import dev.facedown.table.internal.messages.Bundles;
import dev.facedown.table.internal.table.Seats;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How a match begins: who sits where, the rules and the time limits. Immutable, so each option returns a copy. The
 * times mean what they do in {@link Autoplay}, and a negative one is an {@link IllegalArgumentException}.
 */
public final class MatchSetup {
    final List<Occupant> occupants;
    final String rules;
    final Locale language;
    final Timing timing;
    final Map<Seat, Long> timeLeft;

    private MatchSetup(
            List<Occupant> occupants, String rules, Locale language, Timing timing, Map<Seat, Long> timeLeft) {
        this.occupants = occupants;
        this.rules = rules;
        this.language = language;
        this.timing = timing;
        this.timeLeft = timeLeft;
    }

    /** Returns a match with one seat for each occupant, in order, with the standard rules and no time limit. */
    public static MatchSetup of(Occupant... occupants) {
        return of(List.of(occupants));
    }

    /** Does as {@link #of(Occupant...)}. */
    public static MatchSetup of(List<Occupant> occupants) {
        return new MatchSetup(List.copyOf(occupants), "{}", Locale.ENGLISH, Timing.DEFAULT, Collections.emptyMap());
    }

    /** Sets the rules, as the JSON that {@link GameType#table} takes. They are checked when the match is created. */
    public MatchSetup rules(String rules) {
        return new MatchSetup(occupants, requireNonNull(rules, "rules"), language, timing, timeLeft);
    }

    /** Sets the language that bots write in, in a game where players write. The default is English. */
    public MatchSetup language(Locale language) {
        return new MatchSetup(
                occupants, rules, Bundles.wellFormed(requireNonNull(language, "language")), timing, timeLeft);
    }

    /** Sets a person's time for each decision. By default there is no limit or, with a bank, no time but the bank's. */
    public MatchSetup decisionTime(Duration time) {
        Optional<Long> set = millis(time, "decisionTime");
        return with(new Timing(timing.botPause(), set, timing.slow(), timing.first(), timing.bank()));
    }

    /** Sets the time for a slow decision, such as making a sculpture. The default is ten times the decision time. */
    public MatchSetup slowDecisionTime(Duration time) {
        Optional<Long> set = millis(time, "slowDecisionTime");
        return with(new Timing(timing.botPause(), timing.decision(), set, timing.first(), timing.bank()));
    }

    /** Sets the time for the decisions that the game opens with, while people may still be arriving. */
    public MatchSetup firstDecisionTime(Duration time) {
        Optional<Long> set = millis(time, "firstDecisionTime");
        return with(new Timing(timing.botPause(), timing.decision(), timing.slow(), set, timing.bank()));
    }

    /**
     * Gives each seat a reserve for the whole game, which runs once a decision's own time is up. It does not run while
     * a bot has the seat. By default there is none.
     */
    public MatchSetup bank(Duration time) {
        Optional<Long> set = millis(time, "bank");
        return with(new Timing(timing.botPause(), timing.decision(), timing.slow(), timing.first(), set));
    }

    /**
     * Sets what is left of the decision that a seat has when the match is created, for a save whose clocks were running.
     * It has no effect on a seat that is not awaited then. By default the decision starts afresh.
     */
    public MatchSetup timeLeft(Seat seat, Duration time) {
        Seats.requirePresent(seat, occupants.size());
        Map<Seat, Long> all = new TreeMap<>(timeLeft);
        all.put(seat, Timing.millis(time, "timeLeft"));
        return new MatchSetup(occupants, rules, language, timing, all);
    }

    /** Sets how long bots wait after anyone's move. The default is 1 second. */
    public MatchSetup botPause(Duration pause) {
        long set = Timing.millis(pause, "botPause");
        return with(new Timing(set, timing.decision(), timing.slow(), timing.first(), timing.bank()));
    }

    private static Optional<Long> millis(Duration time, String name) {
        return Optional.of(Timing.millis(time, name));
    }

    private MatchSetup with(Timing other) {
        return new MatchSetup(occupants, rules, language, other, timeLeft);
    }

    @Override
    public String toString() {
        return "MatchSetup" + occupants;
    }
}
