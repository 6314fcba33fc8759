package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.AnsiStyle;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the mats, stacks and bids as one viewer sees them. */
record SkullBoard(SkullView view, Seating seating) {
    static String name(Disc disc, Language language) {
        return switch (disc) {
            case FLOWER -> language.say("flower", "花");
            case SKULL -> language.say("skull", "ドクロ");
            case LAST_CHANCE -> language.say("last chance", "ラストチャンス");
        };
    }

    List<String> lines() {
        Grid mats = new Grid()
                .header(
                        "",
                        "",
                        say("Wins", "成功"),
                        say("Discs", "所持"),
                        say("Bid", "宣言"),
                        say("Mat, bottom to top", "マット（右が上）"));
        for (SkullView.Player player : view.seats()) {
            mats.row(
                    view.awaiting().contains(player.seat()) ? ">" : " ",
                    seating.label(player.seat(), view.viewer()),
                    player.wins() + "/" + view.rules().winsNeeded(),
                    player.discs() + (player.hasLastChance() ? "+1" : ""),
                    bid(player),
                    mat(player));
        }
        List<String> lines = new ArrayList<>();
        lines.add(Grid.heading(say("Round " + view.round() + ": ", "第" + view.round() + "ラウンド: ") + phase()));
        lines.addAll(mats.lines());
        if (view.viewer() instanceof Seat && !view.isOver()) {
            lines.add("");
            lines.add("  " + say("Your hand: ", "手持ち: ") + discs(view.hand())
                    + (view.lost().isEmpty() ? "" : say("   Lost: ", "   失ったディスク: ") + discs(view.lost())));
        }
        return lines;
    }

    private String phase() {
        int onMats = view.discsOnMats();
        int flipped = view.seats().stream().mapToInt(SkullView.Player::flipped).sum();
        int bid = view.highBid();
        return switch (view.phase()) {
            case OPENING -> say("everyone places a disc", "全員が1枚置きます");
            case ADDING -> say(onMats + " discs on the mats, no bid yet", "場に" + onMats + "枚、宣言はまだありません");
            case BIDDING ->
                say(onMats + " discs on the mats, the high bid is " + bid, "場に" + onMats + "枚、最高の宣言は" + bid + "枚");
            case FLIPPING ->
                say(flipped + " of " + bid + " flowers flipped", "花" + bid + "枚のうち" + flipped + "枚をめくりました");
            case PICKING, DISCARDING, NAMING -> say("the challenge has failed", "チャレンジ失敗");
            case OVER -> say("the game is over", "ゲーム終了");
        };
    }

    private String bid(SkullView.Player player) {
        return switch (player.status()) {
            case ELIMINATED -> AnsiStyle.FAINT.apply(say("out", "脱落"));
            case RESIGNED -> AnsiStyle.FAINT.apply(say("resigned", "投了"));
            case IN -> {
                if (player.hasPassed()) {
                    yield say("passed", "パス");
                } else if (player.bid() == 0) {
                    yield "-";
                }
                yield player.bid() == view.highBid()
                        ? AnsiStyle.BOLD.apply(player.bid() + say(" (high)", "（最高）"))
                        : "" + player.bid();
            }
        };
    }

    /** Face-down discs are in brackets, named if the viewer knows them. Flipped ones stand out between stars. */
    private String mat(SkullView.Player player) {
        List<Optional<Disc>> stack = player.stack();
        List<String> discs = new ArrayList<>();
        for (int height = 0; height < stack.size(); height++) {
            boolean flipped = height >= stack.size() - player.flipped();
            discs.add(stack.get(height)
                    .map(disc -> flipped ? AnsiStyle.BOLD.apply("*" + face(disc) + "*") : "[" + face(disc) + "]")
                    .orElse("[?]"));
        }
        return String.join(" ", discs);
    }

    private String discs(List<Disc> discs) {
        return discs.isEmpty()
                ? say("empty", "なし")
                : seating.language().list(discs.stream().map(this::face).toList());
    }

    private String face(Disc disc) {
        return (disc == Disc.SKULL ? AnsiStyle.RED : AnsiStyle.GREEN).apply(name(disc, seating.language()));
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
