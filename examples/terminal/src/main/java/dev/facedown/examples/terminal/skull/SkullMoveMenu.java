package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.SkullView;
import java.util.ArrayList;
import java.util.List;

/** Lists how to type each of a view's legal commands. */
record SkullMoveMenu(SkullView view, Seating seating) {
    Grid grid() {
        Grid moves = new Grid();
        List<Integer> bids = new ArrayList<>();
        List<Integer> positions = new ArrayList<>();
        for (SkullCommand command : view.legalCommands()) {
            if (command instanceof Place place) {
                moves.row(
                        key(place.disc()),
                        say("place " + withArticle(place.disc()), withArticle(place.disc()) + "を置く"));
            } else if (command instanceof Discard discard) {
                moves.row(
                        key(discard.disc()),
                        say("lose " + withArticle(discard.disc()), withArticle(discard.disc()) + "を捨てる"));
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

    private void addRange(Grid moves, List<Integer> numbers, String label) {
        if (!numbers.isEmpty()) {
            moves.row(seating.language().range(numbers.get(0), numbers.get(numbers.size() - 1)), label);
        }
    }

    private static String key(Disc disc) {
        return SkullBoard.name(disc, Language.EN).substring(0, 1);
    }

    private String withArticle(Disc disc) {
        return say(disc == Disc.FLOWER ? "a " : "the ", "")
                + SkullBoard.name(disc, seating.language())
                + say(disc == Disc.LAST_CHANCE ? " disc" : "", "");
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
