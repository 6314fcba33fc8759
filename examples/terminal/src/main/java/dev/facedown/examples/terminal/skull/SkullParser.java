package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.InputLine;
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
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Turns a typed line into a Skull command. It checks syntax only: the table decides whether the command is legal. */
record SkullParser(SkullView view, Seating seating) {
    ParsedInput<SkullCommand> parse(InputLine line) {
        if (List.of("p", "pass", "パス", "ぱす").contains(line.normalized())) {
            return ParsedInput.move(new Pass());
        } else if (List.of("resign", "投了").contains(line.normalized())) {
            return ParsedInput.move(new Resign());
        }
        InputLine rest = line.rest();
        return switch (line.firstWord()) {
            case "place", "置く" -> withDisc(rest, Place::new);
            case "discard", "lose", "捨てる" -> withDisc(rest, Discard::new);
            case "bid", "b", "raise", "宣言" -> withNumber(rest, count -> ParsedInput.move(new Bid(count)));
            case "flip", "めくる" -> withSeat(rest, Flip::new);
            case "pick", "選ぶ" -> withNumber(rest, number -> ParsedInput.move(new PickBlind(number - 1)));
            case "start", "指名" -> withSeat(rest, NameStarter::new);
            default -> withoutVerb(line);
        };
    }

    /** A disc or a number alone means whatever the phase calls for. */
    private ParsedInput<SkullCommand> withoutVerb(InputLine line) {
        if (line.asNumber().isEmpty() && disc(line).isEmpty()) {
            return ParsedInput.unknown(seating.language());
        }
        boolean number = line.asNumber().isPresent();
        String verb = switch (view.phase()) {
            case FLIPPING -> number ? "flip" : "place";
            case PICKING -> number ? "pick" : "place";
            case NAMING -> number ? "start" : "place";
            case DISCARDING -> number ? "bid" : "discard";
            case OPENING, ADDING, BIDDING, OVER -> number ? "bid" : "place";
        };
        return parse(new InputLine(verb + " " + line.text()));
    }

    private ParsedInput<SkullCommand> withDisc(InputLine rest, Function<Disc, SkullCommand> command) {
        return disc(rest)
                .map(disc -> ParsedInput.move(command.apply(disc)))
                .orElse(new ParsedInput.Invalid<>(say("Say which disc: flower or skull.", "ディスクを指定してください（花かドクロ）。")));
    }

    private ParsedInput<SkullCommand> withNumber(InputLine rest, IntFunction<ParsedInput<SkullCommand>> then) {
        OptionalInt number = rest.asNumber();
        return number.isPresent()
                ? then.apply(number.getAsInt())
                : new ParsedInput.Invalid<>(say("That needs one whole number after it.", "続けて数字を1つ入力してください。"));
    }

    private ParsedInput<SkullCommand> withSeat(InputLine rest, Function<Seat, SkullCommand> command) {
        InputLine number = List.of("bot", "player", "ボット", "プレイヤー").contains(rest.firstWord()) ? rest.rest() : rest;
        return withNumber(
                number,
                seat -> seating.hasPlayer(seat)
                        ? ParsedInput.move(command.apply(Seating.seatNumbered(seat)))
                        : seating.noSuchPlayer());
    }

    private static Optional<Disc> disc(InputLine line) {
        return switch (line.normalized()) {
            case "f", "flower", "aflower", "花", "はな" -> Optional.of(Disc.FLOWER);
            case "s", "skull", "askull", "ドクロ", "どくろ", "スカル" -> Optional.of(Disc.SKULL);
            case "l", "last", "lastchance", "ラストチャンス" -> Optional.of(Disc.LAST_CHANCE);
            default -> Optional.empty();
        };
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
