package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.barbarossa.internal.rules.Writing.Kind;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.View;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which text of a game is to go, and its commands and events without it. It chooses from what a spectator knows, so
 * neither a refusal nor the choice itself can tell a secret.
 */
public final class Erasure {
    private static final Sculpt LEGAL_SCULPTURE = new Sculpt("a");
    private static final Judge RIGHT = new Judge(true);

    private final Board board;
    private final List<Writing> writings;
    private final long lastVersion;
    private final RiddleFactory riddles;

    private final Set<Long> erasedVersions = new HashSet<>();
    private final Set<Long> shapelessVersions = new HashSet<>();

    /** By the number of the sculpture. */
    private final Map<Integer, Riddle> standIns = new HashMap<>();

    /** Starts with nothing to erase. It takes the last board, and a spectator's events of each version from 0. */
    public Erasure(Board board, List<List<BarbarossaEvent>> history, RiddleFactory riddles) {
        this.board = board;
        this.writings = Writing.allIn(history);
        this.lastVersion = history.size() - 1L;
        this.riddles = riddles;
    }

    public void addSeat(Seat seat) {
        board.requireSeat(seat);
        add(where(writing -> writing.author().equals(seat)), "the text of " + seat);
    }

    public void addVersion(long version) {
        if (version < 0 || version > lastVersion) {
            throw new IllegalArgumentException("the save has versions 0 to " + lastVersion + ", not " + version);
        }
        List<Writing> chosen = where(writing -> writing.version() == version);
        // Doing nothing would let a host that is one version out believe that the text has gone.
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("nobody wrote anything in version " + version
                    + ": name that of a question, a guess or a sculpture, whose letters and reveal go with it");
        }
        add(chosen, "version " + version);
    }

    public void addShape(int sculpture) {
        int number = board.sculpture(sculpture).number();
        where(writing -> writing.kind() == Kind.SCULPTURE && writing.sculpture() == number)
                .forEach(writing -> shapelessVersions.add(writing.version()));
    }

    private void add(List<Writing> chosen, String what) {
        requireNoTopicInPlay(chosen, what);
        for (Writing writing : chosen) {
            if (writing.kind() == Kind.WAITING_GUESS) {
                throw new IllegalStateException(what + " cannot be erased yet: the guess of version "
                        + writing.version() + " waits for its verdict, which depends on its text."
                        + " Let the maker judge it, or time them out");
            }
            erasedVersions.add(writing.version());
            if (writing.kind() == Kind.SCULPTURE) {
                int number = writing.sculpture();
                standIns.put(
                        number,
                        Placeholders.riddle(
                                board.sculpture(number), board.rules().language(), riddles));
            }
        }
        // A right guess spells the topic. A lapsed one may, and keeping only those that do not would tell which did.
        where(writing -> writing.kind() == Kind.RIGHT_OR_LAPSED_GUESS && standIns.containsKey(writing.sculpture()))
                .forEach(guess -> erasedVersions.add(guess.version()));
    }

    private void requireNoTopicInPlay(List<Writing> chosen, String what) {
        List<Integer> onStage = chosen.stream()
                .filter(writing -> writing.kind() == Kind.SCULPTURE)
                .map(Writing::sculpture)
                .filter(number -> board.sculpture(number).isOnStage())
                .toList();
        if (!board.isOver() && !onStage.isEmpty()) {
            throw new IllegalStateException(what + " cannot be erased yet: "
                    + (onStage.size() == 1 ? "sculpture " + onStage.get(0) + " is" : "sculptures " + onStage + " are")
                    + " still on the stage, where a topic is needed to give letters and judge guesses."
                    + " Have the maker resign, or wait for a sculpture's second peg or the end of the game."
                    + " Meanwhile eraseVersion takes out a question or a guess, and eraseShape a shape");
        }
    }

    private List<Writing> where(Predicate<Writing> test) {
        return writings.stream().filter(test).toList();
    }

    public BarbarossaCommand command(long version, BarbarossaCommand command) {
        if (command instanceof Sculpt sculpt && shapelessVersions.contains(version)) {
            return new Sculpt(sculpt.topic(), sculpt.reading(), sculpt.synonyms(), "");
        } else if (!erasedVersions.contains(version)) {
            return command;
        } else if (command instanceof Ask ask) {
            return new Ask(ask.sculpture(), Placeholders.TEXT);
        } else if (command instanceof Guess guess) {
            return new Guess(guess.sculpture(), Placeholders.TEXT);
        }
        return command instanceof Sculpt ? new Sculpt(Placeholders.TEXT) : command;
    }

    /** A shape gets no placeholder, since a host would take that for an address or a model. */
    public BarbarossaEvent event(long version, BarbarossaEvent event) {
        if (event instanceof QuestionAsked e && erasedVersions.contains(version)) {
            return new QuestionAsked(e.asker(), e.maker(), e.sculpture(), Placeholders.TEXT);
        } else if (event instanceof GuessMade e && erasedVersions.contains(version)) {
            return new GuessMade(e.guesser(), e.maker(), e.sculpture(), Optional.of(Placeholders.TEXT));
        } else if (event instanceof SculptureMade e && shapelessVersions.contains(version)) {
            return new SculptureMade(e.maker(), e.sculpture(), Optional.empty(), e.riddle());
        } else if (event instanceof SculptureMade e && standIns.containsKey(e.sculpture())) {
            return new SculptureMade(
                    e.maker(), e.sculpture(), Optional.empty(), Optional.of(standIns.get(e.sculpture())));
        } else if (event instanceof LetterGiven e && standIns.containsKey(e.sculpture())) {
            return Placeholders.letter(e, standIns.get(e.sculpture()));
        } else if (event instanceof TopicRevealed e && standIns.containsKey(e.sculpture())) {
            return new TopicRevealed(e.maker(), e.sculpture(), Placeholders.TEXT, Placeholders.TEXT);
        }
        return event;
    }

    /**
     * Returns, for an audit, the events of a move that an erasure has put beyond the rules. It believes two things:
     * that an erased sculpture was a legal one, and that an erased guess matched if the engine said so. Any other move
     * gives nothing, since the rules play it as it was recorded. The view is that of the seat.
     */
    public static Optional<List<BarbarossaEvent>> replay(
            GameState<BarbarossaCommand, BarbarossaEvent, ?> state,
            Seat seat,
            View view,
            @Nullable BarbarossaCommand command,
            List<BarbarossaEvent> recorded,
            RandomSource random,
            RiddleFactory riddles) {
        if (new Sculpt(Placeholders.TEXT).equals(command)
                && state.check(seat, LEGAL_SCULPTURE).isEmpty()) {
            List<BarbarossaEvent> events = eventsOf(state, seat, LEGAL_SCULPTURE, random);
            int number = view.board().sculptures().size();
            Riddle standIn = Placeholders.riddle(
                    number, lettersIn(recorded), view.board().rules().language(), riddles);
            events.set(0, new SculptureMade(seat, number, Optional.empty(), Optional.of(standIn)));
            return Optional.of(events);
        } else if (recorded.stream().noneMatch(event -> event instanceof GuessJudged e && e.correct())) {
            return Optional.empty();
        } else if (command == null
                && view.secrets().waitingGuess().equals(Optional.of(Placeholders.TEXT))
                && state.check(seat, RIGHT).isEmpty()) {
            return Optional.of(eventsOf(state, seat, RIGHT, random));
        } else if (command instanceof Guess guess
                && guess.text().equals(Placeholders.TEXT)
                && view.board().rules().judging() == Judging.AUTOMATIC
                && state.check(seat, guess).isEmpty()) {
            Seat maker = view.board().makerOf(guess.sculpture());
            GuessMade made = new GuessMade(seat, maker, guess.sculpture(), Optional.of(Placeholders.TEXT));
            List<BarbarossaEvent> events = eventsOf(state.apply(made), maker, RIGHT, random);
            events.add(0, made);
            return Optional.of(events);
        }
        return Optional.empty();
    }

    /** A stand-in has as many letters as were later asked for, which decides nothing. */
    private static int lettersIn(List<BarbarossaEvent> recorded) {
        return !recorded.isEmpty() && recorded.get(0) instanceof SculptureMade made
                ? made.riddle().map(riddle -> riddle.letters().size()).orElse(1)
                : 1;
    }

    private static List<BarbarossaEvent> eventsOf(
            GameState<BarbarossaCommand, BarbarossaEvent, ?> state,
            Seat seat,
            BarbarossaCommand command,
            RandomSource random) {
        return new ArrayList<>(state.play(seat, command, random).orThrow().events());
    }
}
