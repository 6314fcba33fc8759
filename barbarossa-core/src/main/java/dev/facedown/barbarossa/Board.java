package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Inquiry.Asked;
import dev.facedown.barbarossa.Inquiry.Guessed;
import dev.facedown.barbarossa.Inquiry.Waiting;
import dev.facedown.barbarossa.Interruption.Choosing;
import dev.facedown.barbarossa.Interruption.Inquiring;
import dev.facedown.barbarossa.Situation.AtDwarf;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Moving;
import dev.facedown.barbarossa.Situation.Over;
import dev.facedown.barbarossa.Situation.StepOne;
import dev.facedown.barbarossa.Situation.StepTwo;
import dev.facedown.barbarossa.Situation.Turn;
import dev.facedown.barbarossa.Situation.Unbegun;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that is public. A state and every view of it share one board, which holds no secret. */
record Board(
        BarbarossaRules rules, List<Standing> seats, List<Sculpture> sculptures, int pegsUsed, Situation situation) {
    static final int MIN_PLAYERS = 3;
    static final int MAX_PLAYERS = 6;

    private static final List<List<Seat>> ALONE = IntStream.range(0, MAX_PLAYERS)
            .mapToObj(seat -> List.of(Seat.of(seat)))
            .toList();

    static Board setUp(int players, BarbarossaRules rules) {
        requirePlayers(players);
        Standing[] seats = new Standing[players];
        Arrays.setAll(seats, seat -> new Standing(Seat.of(seat), 0, rules.gems(), rules.curseStones(), 1, 0));
        return new Board(rules, List.of(seats), List.of(), 0, new Unbegun());
    }

    static void requirePlayers(int players) {
        if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
            throw new IllegalArgumentException("Barbarossa is for " + MIN_PLAYERS + " to " + MAX_PLAYERS + " players");
        }
    }

    Board with(Standing player) {
        return new Board(rules, Lists.replaced(seats, player.seat().index(), player), sculptures, pegsUsed, situation);
    }

    /** Replaces the sculpture with this number, or adds the next one. */
    Board with(Sculpture sculpture) {
        List<Sculpture> changed = sculpture.number() == sculptures.size()
                ? Lists.plus(sculptures, sculpture)
                : Lists.replaced(sculptures, sculpture.number(), sculpture);
        return new Board(rules, seats, changed, pegsUsed, situation);
    }

    Board with(Situation next) {
        return new Board(rules, seats, sculptures, pegsUsed, next);
    }

    Board withPegsUsed(int pegs) {
        return new Board(rules, seats, sculptures, pegs, situation);
    }

    int players() {
        return seats.size();
    }

    Standing seat(Seat seat) {
        if (seat.index() >= seats.size()) {
            throw new IllegalArgumentException("the game has no such seat: there are " + seats.size() + ", from 0");
        }
        return seats.get(seat.index());
    }

    boolean hasSculpture(int number) {
        return number >= 0 && number < sculptures.size();
    }

    Sculpture sculpture(int number) {
        if (!hasSculpture(number)) {
            throw new IllegalArgumentException(
                    "the game has no such sculpture: there are " + sculptures.size() + ", from 0");
        }
        return sculptures.get(number);
    }

    Seat makerOf(int sculpture) {
        return sculpture(sculpture).maker();
    }

    int sculpturesEach() {
        return players() == MIN_PLAYERS ? 3 : 2;
    }

    boolean isSculpting(Seat seat) {
        int made = 0;
        for (Sculpture sculpture : sculptures) {
            made += sculpture.maker().equals(seat) ? 1 : 0;
        }
        return made < sculpturesEach() && seat(seat).isIn();
    }

    List<Integer> pegTable() {
        return rules.pegTable(players());
    }

    int playersIn() {
        int in = 0;
        for (Standing player : seats) {
            in += player.isIn() ? 1 : 0;
        }
        return in;
    }

    List<Integer> targets(Seat seat) {
        return Targets.of(seat, sculptures);
    }

    boolean hasTarget(Seat seat) {
        return !targets(seat).isEmpty();
    }

    Optional<Outcome> outcome() {
        return situation instanceof Over over ? Optional.of(over.outcome()) : Optional.empty();
    }

    /** The seat whose turn or curse is going on, for the rules that apply only then. */
    Seat actor() {
        return requireNonNull(situation.actor(), "nobody is acting");
    }

    /** The turn, whether or not it is frozen. */
    @Nullable
    Turn turn() {
        if (situation instanceof Cursed cursed) {
            return cursed.frozen();
        }
        return situation instanceof Turn turn ? turn : null;
    }

    List<Seat> awaiting() {
        Seat actor = situation.actor();
        if (actor != null) {
            Seat awaited = situation.inquiry() instanceof Waiting waiting ? makerOf(waiting.sculpture()) : actor;
            return ALONE.get(awaited.index());
        }
        List<Seat> sculptors = new ArrayList<>(players());
        for (Standing player : seats) {
            if (situation instanceof Unbegun && isSculpting(player.seat())) {
                sculptors.add(player.seat());
            }
        }
        return List.copyOf(sculptors);
    }

    /** Whether play can go on from here, as it can after a whole step but not always between that step's events. */
    boolean isAtRest() {
        if (situation instanceof Over) {
            return true;
        }
        for (Sculpture sculpture : sculptures) {
            if (sculpture.isOnStage()
                    && (sculpture.pegs().size() >= Sculpture.MAX_PEGS
                            || !seat(sculpture.maker()).isIn())) {
                return false;
            }
        }
        Seat actor = situation.actor();
        return pegsUsed < pegTable().size()
                && playersIn() > 1
                && (actor == null ? !awaiting().isEmpty() : seat(actor).isIn())
                && !isForlorn(situation)
                && !(situation instanceof Cursed cursed && isForlorn(cursed.frozen()));
    }

    /** Whether a turn or a curse waits on a sculpture that has left the stage, or for a player who has resigned. */
    boolean isForlorn(Situation going) {
        return going.inquiry() instanceof Waiting waiting
                && !(sculpture(waiting.sculpture()).isOnStage()
                        && seat(requireNonNull(going.actor())).isIn());
    }

    Phase phase() {
        Inquiry inquiry = situation.inquiry();
        if (inquiry instanceof Asked) {
            return Phase.ANSWERING;
        }
        return inquiry instanceof Guessed ? Phase.JUDGING : stage(situation);
    }

    /** The part of the game that a situation is in, whether or not a maker is awaited. */
    static Phase stage(Situation situation) {
        if (situation instanceof Moving) {
            return Phase.MOVING;
        } else if (situation instanceof StepOne) {
            return Phase.STEP_ONE;
        } else if (situation instanceof StepTwo) {
            return Phase.STEP_TWO;
        } else if (situation instanceof AtDwarf) {
            return Phase.LETTER;
        } else if (situation instanceof Cursed cursed) {
            if (cursed.curse() instanceof Inquiring) {
                return Phase.STEP_TWO;
            }
            return cursed.curse() instanceof Choosing ? Phase.CURSING : Phase.CURSE_AGAIN;
        }
        return situation instanceof Over ? Phase.OVER : Phase.SCULPTING;
    }

    /** The sculpture whose maker is awaited, for the rules that apply only then. */
    int waitingOn() {
        return ((Waiting) requireNonNull(situation.inquiry())).sculpture();
    }

    int questionsLeft() {
        Inquiry inquiry = situation.inquiry();
        return inquiry == null || (situation instanceof Cursed && !rules.curseQuestions())
                ? 0
                : Math.max(0, rules.maxQuestions() - inquiry.asked());
    }

    @Override
    public String toString() {
        return phase() + ", awaiting=" + awaiting() + ", pegsUsed=" + pegsUsed + ", seats=" + seats;
    }
}
