package dev.facedown.testkit;

import static dev.facedown.table.json.Codecs.BOOLEAN;
import static dev.facedown.table.json.Codecs.INT;

import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.game.BundleWording;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.GameState;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/**
 * A game with one flaw of your choice. A secret card is dealt to seat 0. Each seat then hides a number, in turn, and
 * nothing is ever shown. A negative number is illegal.
 */
final class FlawedGame
        implements RulesContract<FlawedGame.Hide, FlawedGame.Event, FlawedGame.View>,
                SecrecyContract<FlawedGame.Hide, FlawedGame.Event, FlawedGame.View> {
    private static final int PLAYERS = 3;

    enum Flaw {
        NONE,
        DEAL_IS_NOT_REDACTED,
        COMMAND_IS_NOT_REDACTED,
        LAST_COMMAND_IS_NOT_REDACTED,
        VIEW_HAS_THE_CARD,
        VIEW_HAS_THE_CARD_AT_THE_END,
        VIEW_HAS_THE_CARD_IN_A_PRIVATE_FIELD,
        VIEW_KEEPS_THE_STATE,
        STATE_PRINTS_THE_CARD,
        EVENT_PRINTS_ITS_SECRET,
        COMMAND_PRINTS_ITS_SECRET,
        SENTENCE_HAS_A_SECRET,
        BOARD_REMEMBERS_A_LINE,
        REJECTION_TELLS_THE_CARD,
        EVERYTHING_IS_SHOWN,
        NO_LEGAL_COMMAND,
        REJECTION_DRAWS,
        PLAY_SKIPS_THE_CHECK,
        STATE_DIFFERS_FROM_EVENTS,
        TIME_OUT_OF_ANY_SEAT,
        ABORT_HAS_A_WINNER,
        CODEC_DROPS_A_FIELD,
        DEAL_IGNORES_THE_SOURCE,
        PROMPT_HAS_NO_SENTENCE,
        STRANGER_GETS_A_VIEW
    }

    record Hide(int number, boolean talks) {
        @Override
        public String toString() {
            return "Hide" + (talks ? " " + number : "");
        }
    }

    /** A number that a seat gets or hides, or with seat -1 an abort. */
    record Event(int seat, Optional<Integer> number, boolean talks) {
        @Override
        public String toString() {
            return seat + (talks ? " " + number : "");
        }
    }

    /** Its codec, its equality and its toString all leave out the extra object. */
    record View(int count, boolean over, int card, Optional<Object> extra) {
        @Override
        public boolean equals(Object other) {
            return other instanceof View that && count == that.count && over == that.over && card == that.card;
        }

        @Override
        public int hashCode() {
            return Objects.hash(count, over, card);
        }

        @Override
        public String toString() {
            return "View " + count;
        }
    }

    private final Flaw flaw;
    private final Random unseeded = new Random(1);
    private final Game<Hide, Event, View> game;
    private final GameType<Hide, Event, View> type;

    FlawedGame(Flaw flaw) {
        this.flaw = flaw;
        game = new Rules();
        type = new Type();
    }

    /** The card, and then each hidden number. */
    private record State(Flaw flaw, List<Integer> numbers, boolean aborted) implements GameState<Hide, Event, View> {
        @Override
        public int players() {
            return PLAYERS;
        }

        @Override
        public List<Seat> awaiting() {
            return isOver() ? List.of() : List.of(Seat.of(Math.max(0, numbers.size() - 1)));
        }

        @Override
        public Optional<Outcome> outcome() {
            String reason = aborted && flaw != Flaw.ABORT_HAS_A_WINNER ? Outcome.ABORTED : "hidden";
            return Optional.of(Outcome.of(reason, Collections.nCopies(PLAYERS, 1)))
                    .filter(outcome -> aborted || numbers.size() > PLAYERS);
        }

        @Override
        public View view(Viewer viewer) {
            if (flaw != Flaw.STRANGER_GETS_A_VIEW) {
                requirePresent(viewer);
            }
            int card = numbers.get(0);
            Optional<Object> extra = switch (flaw) {
                case VIEW_HAS_THE_CARD_IN_A_PRIVATE_FIELD -> Optional.of(new int[] {card});
                case VIEW_KEEPS_THE_STATE -> Optional.of(this);
                default -> Optional.empty();
            };
            boolean seesCard = viewer.equals(Seat.of(0))
                    || flaw == Flaw.VIEW_HAS_THE_CARD
                    || (flaw == Flaw.VIEW_HAS_THE_CARD_AT_THE_END && numbers.size() > PLAYERS);
            return new View(numbers.size(), isOver(), seesCard ? card : 0, extra);
        }

        @Override
        public Optional<Rejection> check(Seat seat, Hide hide) {
            requirePresent(seat);
            if (!awaiting().contains(seat)) {
                return Optional.of(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
            }
            String code = flaw == Flaw.REJECTION_TELLS_THE_CARD ? "below" + numbers.get(0) : "negative";
            return Optional.of(Rejection.of(code)).filter(rejection -> hide.number() < 0);
        }

        @Override
        public Step<State, Event> play(Seat seat, Hide hide, RandomSource random) {
            Optional<Rejection> rejection = check(seat, flaw == Flaw.PLAY_SKIPS_THE_CHECK ? hide(flaw, 0) : hide);
            if (flaw == Flaw.REJECTION_DRAWS) {
                random.nextInt(2);
            }
            return rejection.isPresent() ? Step.rejected(rejection.get()) : step(seat.index(), hide.number());
        }

        @Override
        public Step<State, Event> timeOut(Seat seat, RandomSource random) {
            return flaw == Flaw.TIME_OUT_OF_ANY_SEAT && !isOver()
                    ? step(seat.index(), 0)
                    : play(seat, hide(flaw, 0), random);
        }

        @Override
        public Step<State, Event> abort() {
            return isOver() ? Step.rejected(Rejection.of(Rejection.GAME_OVER)) : step(-1, 0);
        }

        private Step<State, Event> step(int seat, int number) {
            int kept = flaw == Flaw.STATE_DIFFERS_FROM_EVENTS ? number + 1 : number;
            return Step.played(apply(event(flaw, seat, kept)), List.of(event(flaw, seat, number)));
        }

        @Override
        public State apply(Event event) {
            List<Integer> next = new ArrayList<>(numbers);
            next.add(event.number().orElseThrow());
            return new State(flaw, next, event.seat() < 0);
        }

        @Override
        public Event redact(Event event, Viewer viewer) {
            requirePresent(viewer);
            boolean leaks = flaw == (numbers.size() == 1 ? Flaw.DEAL_IS_NOT_REDACTED : Flaw.COMMAND_IS_NOT_REDACTED)
                    || (flaw == Flaw.LAST_COMMAND_IS_NOT_REDACTED && event.seat() == PLAYERS - 1);
            return leaks || isOwn(event, viewer) ? event : new Event(event.seat(), Optional.empty(), false);
        }

        private static void requirePresent(Viewer viewer) {
            if (viewer instanceof Seat seat && seat.index() >= PLAYERS) {
                throw new IllegalArgumentException("no such seat");
            }
        }

        @Override
        public String toString() {
            return "State " + (flaw == Flaw.STATE_PRINTS_THE_CARD ? numbers.get(0) : "");
        }
    }

    private static Hide hide(Flaw flaw, int number) {
        return new Hide(number, flaw == Flaw.COMMAND_PRINTS_ITS_SECRET);
    }

    private static Event event(Flaw flaw, int seat, int number) {
        return new Event(seat, Optional.of(number), flaw == Flaw.EVENT_PRINTS_ITS_SECRET);
    }

    private static boolean isOwn(Event event, Viewer viewer) {
        return viewer instanceof Seat seat && seat.index() == event.seat();
    }

    private final class Rules extends Game<Hide, Event, View> {
        private static final Codec<Event> EVENTS = Codecs.object(
                "Event",
                f -> new Event(
                        f.field("seat", INT, Event::seat),
                        f.optional("number", INT, Event::number),
                        f.field("talks", BOOLEAN, Event::talks)));

        Rules() {
            super(
                    "flawed",
                    INT.as(number -> hide(flaw, number), Hide::number),
                    EVENTS,
                    Codecs.object(
                            "View",
                            f -> new View(
                                    f.field("count", INT, View::count),
                                    flaw != Flaw.CODEC_DROPS_A_FIELD && f.field("over", BOOLEAN, View::over),
                                    f.field("card", INT, View::card),
                                    Optional.empty())));
        }

        @Override
        protected State setUp(int players, Json rules) {
            return new State(flaw, List.of(), false);
        }

        @Override
        protected List<Event> opening(int players, Json rules, RandomSource random) {
            RandomSource deck = flaw == Flaw.DEAL_IGNORES_THE_SOURCE ? unseeded::nextInt : random;
            return List.of(event(flaw, 0, 100 + deck.nextInt(52)));
        }

        @Override
        protected Object question(View view) {
            return view.count();
        }

        @Override
        protected boolean reveals(Event event) {
            return false;
        }
    }

    private final class Type extends AbstractGameType<Hide, Event, View> {
        // It borrows the dice game's bundle, and uses only the sentences that every game has.
        private final BundleWording<Event> wording = new BundleWording<>("dice") {
            @Override
            protected Message tell(Event event, Viewer viewer) {
                return text(flaw == Flaw.SENTENCE_HAS_A_SECRET ? event.number() : "A move");
            }
        };
        private Message lastLine = text("");

        Type() {
            super(new JsonFormat<>(game), PLAYERS, PLAYERS);
        }

        private static Message text(Object words) {
            return Message.of("table.text.plain", words.toString());
        }

        @Override
        public Narrator<Event> narrator(Locale language) {
            return wording.narrator(language);
        }

        @Override
        public List<Message> board(View view) {
            if (view.card() > 0) {
                lastLine = text("Card " + view.card());
            }
            return List.of(view.card() > 0 || flaw == Flaw.BOARD_REMEMBERS_A_LINE ? lastLine : text("No card"));
        }

        @Override
        public Message prompt(View view) {
            return flaw == Flaw.PROMPT_HAS_NO_SENTENCE ? Message.of("flawed.prompt") : super.prompt(view);
        }
    }

    @Override
    public Game<Hide, Event, View> game() {
        return game;
    }

    @Override
    public GameType<Hide, Event, View> type() {
        return type;
    }

    @Override
    public List<Hide> commandsToTry(View view, Random random) {
        return flaw == Flaw.NO_LEGAL_COMMAND
                ? List.of(hide(flaw, -1))
                : List.of(hide(flaw, random.nextInt(9)), hide(flaw, -1));
    }

    @Override
    public Optional<?> shows(Event event, Viewer viewer) {
        return isOwn(event, viewer) || flaw == Flaw.EVERYTHING_IS_SHOWN ? event.number() : Optional.empty();
    }

    @Override
    public Hide twin(Hide command, Seat sender, View sendersView, Viewer viewer, Random random) {
        return sender.equals(viewer) ? command : new Hide(command.number() + 1, command.talks());
    }
}
