package dev.facedown.table.host;

import static java.util.Objects.requireNonNull;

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
 * The settings for a new match: who sits where, the rules, and the time limits. Pass a setup to
 * {@link Host#create(String, GameType, MatchSetup)}.
 *
 * <p>A setup is immutable, so each option returns a copy. A negative duration throws {@link IllegalArgumentException}.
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

    /**
     * Creates a setup with one seat for each occupant, in order from seat 0. The setup has the standard rules and no
     * time limits.
     */
    public static MatchSetup of(Occupant... occupants) {
        return of(List.of(occupants));
    }

    /** Creates a setup from a list of occupants, as {@link #of(Occupant...)} does. */
    public static MatchSetup of(List<Occupant> occupants) {
        return new MatchSetup(List.copyOf(occupants), "{}", Locale.ENGLISH, Timing.DEFAULT, Collections.emptyMap());
    }

    /**
     * Sets the game's options, as the JSON that {@link GameType#table} takes. The default is the standard rules. The
     * options are not checked until the match is created.
     */
    public MatchSetup rules(String rules) {
        return new MatchSetup(occupants, requireNonNull(rules, "rules"), language, timing, timeLeft);
    }

    /**
     * Sets the language that bots write in, in a game where players write. The default is English.
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as in
     *     {@code new Locale("de_DE")}
     */
    public MatchSetup language(Locale language) {
        return new MatchSetup(
                occupants, rules, Bundles.wellFormed(requireNonNull(language, "language")), timing, timeLeft);
    }

    /**
     * Sets how long a person has for each decision. When the time is up, the host plays the game's time-out move for
     * that person.
     *
     * <p>By default there is no limit. If you set only a {@link #bank}, all of a person's time comes from the bank.
     */
    public MatchSetup decisionTime(Duration time) {
        Optional<Long> set = millis(time, "decisionTime");
        return with(new Timing(timing.botPause(), set, timing.slow(), timing.first(), timing.bank()));
    }

    /**
     * Sets how long a person has for a {@linkplain dev.facedown.table.Update#awaitsSlowDecision slow decision}, such as
     * making one sculpture in Barbarossa. The default is ten times the {@link #decisionTime}.
     *
     * <p>In Barbarossa, a player who runs out of time while sculpting resigns.
     */
    public MatchSetup slowDecisionTime(Duration time) {
        Optional<Long> set = millis(time, "slowDecisionTime");
        return with(new Timing(timing.botPause(), timing.decision(), set, timing.first(), timing.bank()));
    }

    /**
     * Sets how long a person has for the decisions that the game opens with, when people may still be arriving. By
     * default those decisions have their usual time.
     *
     * <p>If an opening decision is a slow decision with a time limit of its own, the longer of the two times applies.
     */
    public MatchSetup firstDecisionTime(Duration time) {
        Optional<Long> set = millis(time, "firstDecisionTime");
        return with(new Timing(timing.botPause(), timing.decision(), timing.slow(), set, timing.bank()));
    }

    /**
     * Gives each seat a reserve of time for the whole game, as on a chess clock. The bank starts to run when a
     * decision's own time is up, and does not run while a bot has the seat. By default there is no bank.
     *
     * <p>Usually you should set a {@link #decisionTime} too. Without one, a seat whose bank is empty is timed out at
     * once.
     */
    public MatchSetup bank(Duration time) {
        Optional<Long> set = millis(time, "bank");
        return with(new Timing(timing.botPause(), timing.decision(), timing.slow(), timing.first(), set));
    }

    /**
     * Sets how much time a seat has left for its current decision. Use this option when you create a match from a save
     * whose clocks were running. By default the seat gets the decision's whole time.
     *
     * <p>The option has no effect on a seat that is not awaited when the match is created.
     *
     * @throws IllegalArgumentException if the setup has no such seat
     */
    public MatchSetup timeLeft(Seat seat, Duration time) {
        Seats.requirePresent(seat, occupants.size());
        Map<Seat, Long> all = new TreeMap<>(timeLeft);
        all.put(seat, Timing.millis(time, "timeLeft"));
        return new MatchSetup(occupants, rules, language, timing, all);
    }

    /**
     * Sets how long the bots wait after anyone's move. The default is 1 second.
     *
     * <p>Bots wait whether or not they are awaited, so the delay reveals nothing about their plans, and people have
     * that long to interrupt first. After the pause, a bot that wants to interrupt goes before a bot whose turn it is.
     */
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
