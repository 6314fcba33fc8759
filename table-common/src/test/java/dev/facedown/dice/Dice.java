package dev.facedown.dice;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.JsonException;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game with one of everything that the table carries. Everyone hides a word, in any order, then rolls in turn until
 * the rolls run out. Anyone else may cut in with a claim, and roll first. Words are never shown.
 */
public record Dice(Class<?> notForReflection, Board board, List<String> words)
        implements GameState<Dice.Command, Dice.Event, Dice.View> {

    public sealed interface Command {
        @JsonCreator
        static Command fromJackson(Json json) {
            return read(json, Command.class);
        }

        @JsonValue
        private Json toJackson() {
            return DiceGame.COMMANDS.write(this);
        }
    }

    public record Hide(String word) implements Command {
        @JsonCreator
        static Hide fromJackson(Json json) {
            return read(json, Hide.class);
        }

        @Override
        public String toString() {
            return "Hide";
        }
    }

    public record Roll() implements Command {
        @JsonCreator
        static Roll fromJackson(Json json) {
            return read(json, Roll.class);
        }
    }

    public record Claim() implements Command {
        @JsonCreator
        static Claim fromJackson(Json json) {
            return read(json, Claim.class);
        }
    }

    public record Resign() implements Command {
        @JsonCreator
        static Resign fromJackson(Json json) {
            return read(json, Resign.class);
        }
    }

    public sealed interface Event {
        @JsonValue
        private Json toJackson() {
            return DiceGame.EVENTS.write(this);
        }
    }

    public record Began(Seat starter) implements Event {}

    public record Hid(Seat seat, Optional<String> word) implements Event {
        @Override
        public String toString() {
            return "Hid by " + seat;
        }
    }

    public record Rolled(Seat seat, int pips) implements Event {}

    public record Claimed(Seat seat) implements Event {}

    public record Left(Seat seat) implements Event {}

    public record Ended(Outcome outcome) implements Event {}

    public record Board(
            List<Integer> scores,
            List<Seat> in,
            List<Seat> hiding,
            Seat turn,
            Optional<Seat> claimer,
            int rollsLeft,
            Optional<Outcome> outcome) {

        List<Seat> awaiting() {
            if (outcome.isPresent() || in.isEmpty()) {
                return List.of();
            }
            Seat roller = in.stream()
                    .filter(seat -> seat.compareTo(turn) >= 0)
                    .findFirst()
                    .orElse(in.get(0));
            return hiding.isEmpty() ? List.of(claimer.orElse(roller)) : hiding;
        }
    }

    public record View(Board board, Optional<Seat> seat, String word) {
        @JsonValue
        private Json toJackson() {
            return DiceGame.VIEWS.write(this);
        }

        public boolean allows(Command command) {
            if (board.outcome().isPresent() || seat.filter(board.in()::contains).isEmpty()) {
                return false;
            }
            boolean awaited = board.awaiting().contains(seat.get());
            if (command instanceof Claim) {
                return !awaited && board.hiding().isEmpty() && board.claimer().isEmpty();
            }
            return command instanceof Resign
                    || (awaited && command instanceof Roll == board.hiding().isEmpty());
        }

        @Override
        public String toString() {
            return board.toString();
        }
    }

    private static <T> T read(Json json, Class<T> type) {
        Command command = DiceGame.COMMANDS.read(json);
        if (!type.isInstance(command)) {
            throw new JsonException("$.type", "expected another command");
        }
        return type.cast(command);
    }

    static Dice setUp(int players, int rolls) {
        if (players < 2 || players > 9) {
            throw new IllegalArgumentException("it takes 2 to 9 players");
        }
        List<Seat> all = IntStream.range(0, players).mapToObj(Seat::of).toList();
        Board board = new Board(
                Collections.nCopies(players, 0), all, all, Seat.of(0), Optional.empty(), rolls, Optional.empty());
        return new Dice(Dice.class, board, Collections.nCopies(players, ""));
    }

    @Override
    public int players() {
        return words.size();
    }

    @Override
    public List<Seat> awaiting() {
        return board.awaiting();
    }

    @Override
    public Optional<Outcome> outcome() {
        return board.outcome();
    }

    @Override
    public boolean isIn(Seat seat) {
        return board.in().contains(seat);
    }

    @Override
    public View view(Viewer viewer) {
        requirePresent(viewer);
        return viewer instanceof Seat seat
                ? new View(board, Optional.of(seat), words.get(seat.index()))
                : new View(board, Optional.empty(), "");
    }

    @Override
    public Optional<Rejection> check(Seat seat, Command command) {
        return view(seat).allows(command) ? Optional.empty() : Optional.of(refusal());
    }

    private void requirePresent(Viewer viewer) {
        if (viewer instanceof Seat seat && seat.index() >= players()) {
            throw new IllegalArgumentException("no such seat");
        }
    }

    private Rejection refusal() {
        return Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED);
    }

    @Override
    public Step<Dice, Event> play(Seat seat, Command command, RandomSource random) {
        if (!view(seat).allows(command)) {
            return Step.rejected(refusal());
        } else if (command instanceof Hide hide) {
            return step(new Hid(seat, Optional.of(hide.word())));
        } else if (command instanceof Roll) {
            return step(new Rolled(seat, 1 + RandomSource.checked(random).nextInt(6)));
        }
        return step(command instanceof Claim ? new Claimed(seat) : new Left(seat));
    }

    private Step<Dice, Event> step(Event event) {
        Dice next = apply(event);
        if (next.board.rollsLeft() > 0 && next.board.in().size() > 1) {
            return Step.played(next, List.of(event));
        }
        Ended ended = next.ending("rolledOut");
        return Step.played(next.apply(ended), List.of(event, ended));
    }

    private Ended ending(String reason) {
        return new Ended(Outcome.ranked(
                reason,
                players(),
                Comparator.comparing(
                        seat -> board.in().contains(seat) ? -board.scores().get(seat.index()) : 1)));
    }

    @Override
    public Step<Dice, Event> timeOut(Seat seat, RandomSource random) {
        return play(seat, board.hiding().isEmpty() ? new Roll() : new Hide("late"), random);
    }

    @Override
    public Step<Dice, Event> abort() {
        Ended ended = ending(Outcome.ABORTED);
        return isOver() ? Step.rejected(refusal()) : Step.played(apply(ended), List.of(ended));
    }

    @Override
    public Dice apply(Event event) {
        List<Integer> scores = new ArrayList<>(board.scores());
        List<Seat> in = new ArrayList<>(board.in());
        List<Seat> hiding = new ArrayList<>(board.hiding());
        List<String> hidden = new ArrayList<>(words);
        Seat turn = board.turn();
        Optional<Seat> claimer = board.claimer();
        if (event instanceof Began began) {
            turn = began.starter();
        } else if (event instanceof Hid hid) {
            hidden.set(hid.seat().index(), hid.word().orElseThrow());
            hiding.remove(hid.seat());
        } else if (event instanceof Rolled rolled) {
            scores.set(rolled.seat().index(), scores.get(rolled.seat().index()) + rolled.pips());
            turn = claimer.isPresent() ? turn : Seat.of(rolled.seat().index() + 1);
            claimer = Optional.empty();
        } else if (event instanceof Claimed claimed) {
            if (!in.contains(claimed.seat())) {
                throw new IllegalArgumentException("that player has left");
            }
            claimer = Optional.of(claimed.seat());
        } else if (event instanceof Left left) {
            in.remove(left.seat());
            hiding.remove(left.seat());
            claimer = claimer.filter(in::contains);
        }
        int rollsLeft = board.rollsLeft() - (event instanceof Rolled ? 1 : 0);
        Optional<Outcome> outcome = event instanceof Ended ended ? Optional.of(ended.outcome()) : board.outcome();
        return new Dice(Dice.class, new Board(scores, in, hiding, turn, claimer, rollsLeft, outcome), hidden);
    }

    @Override
    public Event redact(Event event, Viewer viewer) {
        requirePresent(viewer);
        return event instanceof Hid hid && !hid.seat().equals(viewer) ? new Hid(hid.seat(), Optional.empty()) : event;
    }

    @Override
    public String toString() {
        return board.toString();
    }
}
