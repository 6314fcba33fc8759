package dev.facedown.dice;

import static dev.facedown.table.json.Codecs.INT;
import static dev.facedown.table.json.Codecs.OUTCOME;
import static dev.facedown.table.json.Codecs.SEAT;
import static dev.facedown.table.json.Codecs.STRING;

import dev.facedown.dice.Dice.Began;
import dev.facedown.dice.Dice.Board;
import dev.facedown.dice.Dice.Claim;
import dev.facedown.dice.Dice.Claimed;
import dev.facedown.dice.Dice.Command;
import dev.facedown.dice.Dice.Ended;
import dev.facedown.dice.Dice.Event;
import dev.facedown.dice.Dice.Hid;
import dev.facedown.dice.Dice.Hide;
import dev.facedown.dice.Dice.Left;
import dev.facedown.dice.Dice.Resign;
import dev.facedown.dice.Dice.Roll;
import dev.facedown.dice.Dice.Rolled;
import dev.facedown.dice.Dice.View;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;

public class DiceGame extends Game<Command, Event, View> {
    static final Codec<Integer> RULES = Codecs.object("Rules", f -> f.field("rolls", INT, rolls -> rolls, 12));

    static final Codec<Command> COMMANDS = Codecs.<Command>family("Command")
            .with("hide", Hide.class, f -> new Hide(f.field("word", STRING, Hide::word)))
            .with("roll", Roll.class, f -> new Roll())
            .with("claim", Claim.class, f -> new Claim())
            .with("resign", Resign.class, f -> new Resign());

    static final Codec<Event> EVENTS = Codecs.<Event>family("Event")
            .with("began", Began.class, f -> new Began(f.field("starter", SEAT, Began::starter)))
            .with(
                    "hid",
                    Hid.class,
                    f -> new Hid(f.field("seat", SEAT, Hid::seat), f.optional("word", STRING, Hid::word)))
            .with(
                    "rolled",
                    Rolled.class,
                    f -> new Rolled(f.field("seat", SEAT, Rolled::seat), f.field("pips", INT, Rolled::pips)))
            .with("claimed", Claimed.class, f -> new Claimed(f.field("seat", SEAT, Claimed::seat)))
            .with("left", Left.class, f -> new Left(f.field("seat", SEAT, Left::seat)))
            .with("ended", Ended.class, f -> new Ended(f.field("outcome", OUTCOME, Ended::outcome)));

    private static final Codec<Board> BOARD = Codecs.object(
            "Board",
            f -> new Board(
                    f.field("scores", INT.list(), Board::scores),
                    f.field("in", SEAT.list(), Board::in),
                    f.field("hiding", SEAT.list(), Board::hiding),
                    f.field("turn", SEAT, Board::turn),
                    f.optional("claimer", SEAT, Board::claimer),
                    f.field("rollsLeft", INT, Board::rollsLeft),
                    f.optional("outcome", OUTCOME, Board::outcome)));

    static final Codec<View> VIEWS = Codecs.object(
            "View",
            f -> new View(
                    f.field("board", BOARD, View::board),
                    f.optional("seat", SEAT, View::seat),
                    f.field("word", STRING, View::word)));

    public static final DiceGame GAME = new DiceGame("dice");

    public DiceGame(String name) {
        super(name, COMMANDS, EVENTS, VIEWS);
    }

    /** Returns a table of three, where every draw gives 0, so seat 0 starts. */
    public static Table.Builder<Command, Event, View> table(int rolls) {
        return GAME.table(3, RULES.write(rolls)).random(bound -> 0);
    }

    /** Returns a table at version 3, with all words hidden and seat 0 to roll. */
    public static Table<Command, Event, View> rolling(Table.Builder<Command, Event, View> builder) {
        Table<Command, Event, View> table = builder.open();
        table.awaiting()
                .forEach(seat ->
                        table.submit(seat, new Hide("secret of " + seat)).orThrow());
        return table;
    }

    public static Table<Command, Event, View> restore(String save) {
        return GAME.restore(Save.of(save)).random(bound -> 0).open();
    }

    /** Takes a seat's word out of a save. The word that a time-out hides is the game's, and stays. */
    public static Save erase(Save save, Seat seat) {
        Table<Command, Event, View> table = GAME.restore(save).open();
        return GAME.rewrite(
                save,
                (version, command) -> command instanceof Hide
                                && table.updateAt(seat, version).actor().equals(Optional.of(seat))
                        ? new Hide("")
                        : command,
                (version, event) -> event instanceof Hid hid
                                && hid.seat().equals(seat)
                                && !table.updateAt(seat, version).timedOut()
                        ? new Hid(seat, Optional.of(""))
                        : event);
    }

    @Override
    protected Dice setUp(int players, Json rules) {
        return Dice.setUp(players, RULES.read(rules));
    }

    @Override
    protected List<Event> opening(int players, Json rules, RandomSource random) {
        return List.of(new Began(Seat.of(random.nextInt(players))));
    }

    /** A roller is asked anew when a rival leaves. */
    @Override
    protected Object question(View view) {
        return view.board().hiding().isEmpty() ? view.board().in() : "hide";
    }

    @Override
    protected boolean isSlowDecision(View view) {
        return !view.board().hiding().isEmpty();
    }

    @Override
    protected Optional<Viewer> viewerOf(View view) {
        return Optional.of(view.seat().map(Viewer.class::cast).orElse(Viewer.spectator()));
    }

    @Override
    protected boolean reveals(Event event) {
        return event instanceof Ended;
    }

    @Override
    protected boolean isNeverStale(Command command) {
        return command instanceof Resign || super.isNeverStale(command);
    }

    @Override
    protected boolean isClaim(Command command) {
        return command instanceof Claim || super.isClaim(command);
    }
}
