package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.CommonWord;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullCommand.Resign;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Turns a typed line into a Skull command. It checks syntax only: the table decides whether the command is legal. */
record SkullParser(SkullView view, Seating seating) {
    ParsedInput<SkullCommand> parse(InputLine line) {
        if (SkullWord.PASS.isTypedAs(line.text())) {
            return ParsedInput.move(new Pass());
        } else if (CommonWord.RESIGN.isTypedAs(line.text())) {
            return ParsedInput.move(new Resign());
        }
        return Word.find(SkullWord.values(), line.firstWord())
                .flatMap(word -> withVerb(word, line.rest()))
                .or(() -> impliedVerb(line).flatMap(verb -> withVerb(verb, line)))
                .orElseGet(() -> ParsedInput.unknown(seating.language()));
    }

    /** Returns nothing if the word is no verb. */
    private Optional<ParsedInput<SkullCommand>> withVerb(SkullWord word, InputLine rest) {
        return switch (word) {
            case PLACE -> Optional.of(withDisc(rest, Place::new));
            case DISCARD -> Optional.of(withDisc(rest, Discard::new));
            case BID -> Optional.of(withNumber(rest, count -> ParsedInput.move(new Bid(count))));
            case FLIP -> Optional.of(withSeat(rest, Flip::new));
            case PICK -> Optional.of(withNumber(rest, number -> ParsedInput.move(new PickBlind(number - 1))));
            case START -> Optional.of(withSeat(rest, NameStarter::new));
            default -> Optional.empty();
        };
    }

    /** A disc or a number alone means whatever the phase calls for. */
    private Optional<SkullWord> impliedVerb(InputLine line) {
        if (line.asNumber().isEmpty()) {
            return disc(line)
                    .map(disc -> view.phase() == SkullView.Phase.DISCARDING ? SkullWord.DISCARD : SkullWord.PLACE);
        }
        return Optional.of(
                switch (view.phase()) {
                    case FLIPPING -> SkullWord.FLIP;
                    case PICKING -> SkullWord.PICK;
                    case NAMING -> SkullWord.START;
                    case OPENING, ADDING, BIDDING, DISCARDING, OVER -> SkullWord.BID;
                });
    }

    private ParsedInput<SkullCommand> withDisc(InputLine rest, Function<Disc, SkullCommand> command) {
        return disc(rest)
                .map(disc -> ParsedInput.move(command.apply(disc)))
                .orElse(new ParsedInput.Invalid<>(say("skull.invalid.disc")));
    }

    private ParsedInput<SkullCommand> withNumber(InputLine rest, IntFunction<ParsedInput<SkullCommand>> then) {
        OptionalInt number = rest.asNumber();
        return number.isPresent()
                ? then.apply(number.getAsInt())
                : new ParsedInput.Invalid<>(say("skull.invalid.number"));
    }

    private ParsedInput<SkullCommand> withSeat(InputLine rest, Function<Seat, SkullCommand> command) {
        InputLine number = SkullWord.SEAT.isTypedAs(rest.firstWord()) ? rest.rest() : rest;
        return withNumber(
                number,
                seat -> seating.hasPlayer(seat)
                        ? ParsedInput.move(command.apply(Seating.seatNumbered(seat)))
                        : seating.noSuchPlayer());
    }

    private static Optional<Disc> disc(InputLine line) {
        return Stream.of(Disc.values())
                .filter(disc -> SkullWord.of(disc).isTypedAs(line.text()))
                .findFirst();
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
