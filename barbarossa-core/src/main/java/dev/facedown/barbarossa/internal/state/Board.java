package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.internal.state.Inquiry.Asked;
import dev.facedown.barbarossa.internal.state.Inquiry.Guessed;
import dev.facedown.barbarossa.internal.state.Inquiry.Waiting;
import dev.facedown.barbarossa.internal.state.Interruption.Choosing;
import dev.facedown.barbarossa.internal.state.Interruption.Inquiring;
import dev.facedown.barbarossa.internal.state.TurnState.AtDwarf;
import dev.facedown.barbarossa.internal.state.TurnState.BeforePlay;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Moving;
import dev.facedown.barbarossa.internal.state.TurnState.Over;
import dev.facedown.barbarossa.internal.state.TurnState.StepOne;
import dev.facedown.barbarossa.internal.state.TurnState.StepTwo;
import dev.facedown.barbarossa.internal.state.TurnState.Turn;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that is public. A state and every view of it share one board, which holds no secret. */
public record Board(
        BarbarossaRules rules,
        List<PlayerData> seats,
        List<SculptureData> sculptures,
        int pegsUsed,
        TurnState turnState) {
    public static final int DIE_FACES = 6;

    private static final List<List<Seat>> ONE_SEAT_LISTS = IntStream.range(
                    0, BarbarossaRules.standard().maxPlayers())
            .mapToObj(seat -> List.of(Seat.of(seat)))
            .toList();

    static Board setUp(int players, BarbarossaRules rules) {
        BoardChecks.requirePlayers(players, requireNonNull(rules, "rules"));
        PlayerData[] seats = new PlayerData[players];
        Arrays.setAll(seats, seat -> new PlayerData(Seat.of(seat), 0, rules.gems(), rules.curseStones(), 1, 0));
        return new Board(rules, List.of(seats), List.of(), 0, new BeforePlay());
    }

    Board with(PlayerData player) {
        return new Board(rules, Lists.replaced(seats, player.seat().index(), player), sculptures, pegsUsed, turnState);
    }

    /** Replaces the sculpture with this number, or adds the next one. */
    Board with(SculptureData sculpture) {
        List<SculptureData> changed = sculpture.number() == sculptures.size()
                ? Lists.plus(sculptures, sculpture)
                : Lists.replaced(sculptures, sculpture.number(), sculpture);
        return new Board(rules, seats, changed, pegsUsed, turnState);
    }

    Board with(TurnState next) {
        return new Board(rules, seats, sculptures, pegsUsed, next);
    }

    Board withPegsUsed(int pegs) {
        return new Board(rules, seats, sculptures, pegs, turnState);
    }

    public int players() {
        return seats.size();
    }

    public PlayerData seat(Seat seat) {
        if (seat.index() >= seats.size()) {
            throw new IllegalArgumentException("the game has no such seat: there are " + seats.size() + ", from 0");
        }
        return seats.get(seat.index());
    }

    public Seat requireSeat(Seat seat) {
        return seat(seat).seat();
    }

    public boolean hasSculpture(int number) {
        return number >= 0 && number < sculptures.size();
    }

    public SculptureData sculpture(int number) {
        if (!hasSculpture(number)) {
            throw new IllegalArgumentException(
                    "the game has no such sculpture: there are " + sculptures.size() + ", from 0");
        }
        return sculptures.get(number);
    }

    public Seat makerOf(int sculpture) {
        return sculpture(sculpture).maker();
    }

    public int sculpturesEach() {
        return players() == 3 ? 3 : 2;
    }

    boolean isSculpting(Seat seat) {
        int made = 0;
        for (SculptureData sculpture : sculptures) {
            made += sculpture.maker().equals(seat) ? 1 : 0;
        }
        return made < sculpturesEach() && seat(seat).isIn();
    }

    public List<Integer> pegTable() {
        return rules.pegTable(players());
    }

    /** What the next peg gives its sculpture's maker, unless all are used. */
    public OptionalInt nextPeg() {
        return pegsUsed < pegTable().size() ? OptionalInt.of(pegTable().get(pegsUsed)) : OptionalInt.empty();
    }

    public int playersIn() {
        int in = 0;
        for (PlayerData player : seats) {
            in += player.isIn() ? 1 : 0;
        }
        return in;
    }

    public List<Integer> targets(Seat seat) {
        return Targets.of(seat, sculptures);
    }

    public boolean hasTarget(Seat seat) {
        return !targets(seat).isEmpty();
    }

    public boolean isOver() {
        return turnState instanceof Over;
    }

    public List<Seat> winners() {
        return outcome().map(Outcome::winners).orElse(List.of());
    }

    public Optional<Outcome> outcome() {
        return turnState instanceof Over over ? Optional.of(over.outcome()) : Optional.empty();
    }

    /** The seat whose turn or curse is going on, for the rules that apply only then. */
    public Seat actor() {
        return requireNonNull(turnState.actor(), "nobody is acting");
    }

    /** The turn, whether or not it is frozen. */
    public @Nullable Turn turn() {
        if (turnState instanceof Cursed cursed) {
            return cursed.frozen();
        }
        return turnState instanceof Turn turn ? turn : null;
    }

    /** The frozen turn if someone else is cursing, and otherwise what is going on now. */
    TurnState turnOrCurseOf(Seat seat) {
        return turnState instanceof Cursed cursed && !cursed.actor().equals(seat) ? cursed.frozen() : turnState;
    }

    public boolean awaits(Seat seat) {
        return awaiting().contains(seat);
    }

    public List<Seat> awaiting() {
        Seat actor = turnState.actor();
        if (actor != null) {
            Seat awaited = turnState.inquiry() instanceof Waiting waiting ? makerOf(waiting.sculpture()) : actor;
            return ONE_SEAT_LISTS.get(awaited.index());
        }
        List<Seat> sculptors = new ArrayList<>(players());
        for (PlayerData player : seats) {
            if (turnState instanceof BeforePlay && isSculpting(player.seat())) {
                sculptors.add(player.seat());
            }
        }
        return List.copyOf(sculptors);
    }

    /** Whether a waiting question or guess is about a sculpture that left the stage, or from a player who resigned. */
    public boolean waitsOnAbsentPlayerOrSculpture(TurnState turnOrCurse) {
        return turnOrCurse.inquiry() instanceof Waiting waiting
                && !(sculpture(waiting.sculpture()).isOnStage()
                        && seat(requireNonNull(turnOrCurse.actor())).isIn());
    }

    public Phase phase() {
        Inquiry inquiry = turnState.inquiry();
        if (inquiry instanceof Asked) {
            return Phase.ANSWERING;
        }
        return inquiry instanceof Guessed ? Phase.JUDGING : stage(turnState);
    }

    /** The part of the game that a turn or a curse is in, whether or not a maker is awaited. */
    static Phase stage(TurnState turnState) {
        if (turnState instanceof Moving) {
            return Phase.MOVING;
        } else if (turnState instanceof StepOne) {
            return Phase.STEP_ONE;
        } else if (turnState instanceof StepTwo) {
            return Phase.STEP_TWO;
        } else if (turnState instanceof AtDwarf) {
            return Phase.LETTER;
        } else if (turnState instanceof Cursed cursed) {
            if (cursed.curse() instanceof Inquiring) {
                return Phase.STEP_TWO;
            }
            return cursed.curse() instanceof Choosing ? Phase.CURSING : Phase.CURSE_AGAIN;
        }
        return turnState instanceof Over ? Phase.OVER : Phase.SCULPTING;
    }

    /** The sculpture whose maker is awaited, for the rules that apply only then. */
    public int waitingSculpture() {
        return ((Waiting) requireNonNull(turnState.inquiry())).sculpture();
    }

    public int questionsLeft() {
        Inquiry inquiry = turnState.inquiry();
        return inquiry == null || (turnState instanceof Cursed && !rules.curseQuestions())
                ? 0
                : Math.max(0, rules.maxQuestions() - inquiry.asked());
    }

    @Override
    public String toString() {
        return phase() + ", awaiting=" + awaiting() + ", pegsUsed=" + pegsUsed + ", seats=" + seats;
    }
}
