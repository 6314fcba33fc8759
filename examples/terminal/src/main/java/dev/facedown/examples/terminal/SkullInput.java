package dev.facedown.examples.terminal;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

/** What can be typed in Skull. It makes a command of whatever it can, and leaves the judging to the table. */
record SkullInput(SkullView view, Seating seating) {
    Grid moves() {
        Grid moves = new Grid();
        List<Integer> bids = new ArrayList<>();
        List<Integer> positions = new ArrayList<>();
        for (SkullCommand command : view.legalCommands()) {
            if (command instanceof Place place) {
                moves.row(key(place.disc()), say("place " + one(place.disc()), one(place.disc()) + "を置く"));
            } else if (command instanceof Discard discard) {
                moves.row(key(discard.disc()), say("lose " + one(discard.disc()), one(discard.disc()) + "を捨てる"));
            } else if (command instanceof Pass) {
                moves.row("p", say("pass, for the rest of the round", "パスする（このラウンドには戻れません）"));
            } else if (command instanceof Flip flip) {
                String name = seating.name(flip.seat());
                moves.row("" + Seating.number(flip.seat()), say("flip " + name + "'s top disc", name + "の一番上をめくる"));
            } else if (command instanceof NameStarter starter) {
                String name = seating.name(starter.seat());
                moves.row("" + Seating.number(starter.seat()), say("let " + name + " start", name + "から始める"));
            } else if (command instanceof Bid bid) {
                bids.add(bid.count());
            } else if (command instanceof PickBlind pick) {
                positions.add(pick.position() + 1);
            }
        }
        addRange(moves, bids, say("bid to flip that many flowers", "その枚数の花をめくると宣言する"));
        addRange(
                moves, positions, say("pick which of the challenger's shuffled discs is lost", "伏せて混ぜた中から、捨てさせる1枚を選ぶ"));
        return moves;
    }

    private void addRange(Grid moves, List<Integer> numbers, String meaning) {
        if (!numbers.isEmpty()) {
            moves.row(seating.language().range(numbers.get(0), numbers.get(numbers.size() - 1)), meaning);
        }
    }

    Meaning<SkullCommand> read(Typed line) {
        if (List.of("p", "pass", "パス", "ぱす").contains(line.phrase())) {
            return Meaning.move(new Pass());
        } else if (List.of("resign", "投了").contains(line.phrase())) {
            return Meaning.move(new Resign());
        }
        Typed rest = line.rest();
        return switch (line.word()) {
            case "place", "置く" -> withDisc(rest, Place::new);
            case "discard", "lose", "捨てる" -> withDisc(rest, Discard::new);
            case "bid", "b", "raise", "宣言" -> withNumber(rest, count -> Meaning.move(new Bid(count)));
            case "flip", "めくる" -> withSeat(rest, Flip::new);
            case "pick", "選ぶ" -> withNumber(rest, number -> Meaning.move(new PickBlind(number - 1)));
            case "start", "指名" -> withSeat(rest, NameStarter::new);
            default -> withoutVerb(line);
        };
    }

    /** A disc or a number alone means whatever the phase calls for. */
    private Meaning<SkullCommand> withoutVerb(Typed line) {
        if (line.onlyNumber().isEmpty() && disc(line).isEmpty()) {
            return Meaning.unknown(seating.language());
        }
        boolean number = line.onlyNumber().isPresent();
        String verb = switch (view.phase()) {
            case FLIPPING -> number ? "flip" : "place";
            case PICKING -> number ? "pick" : "place";
            case NAMING -> number ? "start" : "place";
            case DISCARDING -> number ? "bid" : "discard";
            case OPENING, ADDING, BIDDING, OVER -> number ? "bid" : "place";
        };
        return read(new Typed(verb + " " + line.text()));
    }

    private Meaning<SkullCommand> withDisc(Typed rest, Function<Disc, SkullCommand> command) {
        return disc(rest)
                .map(disc -> Meaning.move(command.apply(disc)))
                .orElse(new Meaning.Mistake<>(say("Say which disc: flower or skull.", "ディスクを指定してください（花かドクロ）。")));
    }

    private Meaning<SkullCommand> withNumber(Typed rest, IntFunction<Meaning<SkullCommand>> meaning) {
        OptionalInt number = rest.onlyNumber();
        return number.isPresent()
                ? meaning.apply(number.getAsInt())
                : new Meaning.Mistake<>(say("That needs one whole number after it.", "続けて数字を1つ入力してください。"));
    }

    private Meaning<SkullCommand> withSeat(Typed rest, Function<Seat, SkullCommand> command) {
        Typed number = List.of("bot", "player", "ボット", "プレイヤー").contains(rest.word()) ? rest.rest() : rest;
        return withNumber(
                number,
                seat -> seating.has(seat)
                        ? Meaning.move(command.apply(Seating.numbered(seat)))
                        : seating.noSuchPlayer());
    }

    private static Optional<Disc> disc(Typed line) {
        return switch (line.phrase()) {
            case "f", "flower", "aflower", "花", "はな" -> Optional.of(Disc.FLOWER);
            case "s", "skull", "askull", "ドクロ", "どくろ", "スカル" -> Optional.of(Disc.SKULL);
            case "l", "last", "lastchance", "ラストチャンス" -> Optional.of(Disc.LAST_CHANCE);
            default -> Optional.empty();
        };
    }

    private static String key(Disc disc) {
        return SkullBoard.name(disc, Language.EN).substring(0, 1);
    }

    private String one(Disc disc) {
        return say(disc == Disc.FLOWER ? "a " : "the ", "")
                + SkullBoard.name(disc, seating.language())
                + say(disc == Disc.LAST_CHANCE ? " disc" : "", "");
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
