package dev.facedown.examples.terminal.skull;

import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.bot.SkullEstimate;
import dev.facedown.table.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the strong bot would do in the viewer's place, and where it thinks the skulls are. */
record SkullHint(SkullView view, List<SkullEvent> seen, Seating seating, Narrator<?> narrator) {
    /** A rarer move would be shown as 0%. */
    private static final double LEAST_CHANCE = 0.005;

    List<String> lines() {
        Language language = seating.language();
        List<String> lines = new ArrayList<>(List.of(language.say("skull.hint.moves")));
        lines.addAll(moves().lines());
        List<Player> rivals = view.seats().stream()
                .filter(player ->
                        player.placed() > player.flipped() && !player.seat().equals(view.viewer()))
                .toList();
        if (!rivals.isEmpty()) {
            lines.add(language.say("skull.hint.skulls"));
            lines.addAll(skulls(rivals).lines());
        }
        return lines;
    }

    private Grid moves() {
        Grid moves = new Grid();
        SkullBots.advice(view, seen).entrySet().stream()
                .filter(move -> move.getValue() >= LEAST_CHANCE)
                .sorted(Map.Entry.<SkullCommand, Double>comparingByValue().reversed())
                .forEach(move -> moves.row(
                        percent(move.getValue()), narrator.say(Skull.type().label(move.getKey()))));
        return moves;
    }

    private Grid skulls(List<Player> rivals) {
        SkullEstimate estimate = SkullEstimate.of(view, seen);
        Language language = seating.language();
        Grid skulls = new Grid().header("", language.say("skull.hint.onTop"), language.say("skull.hint.onMat"));
        rivals.stream()
                .map(Player::seat)
                .forEach(seat ->
                        skulls.row(seating.name(seat), percent(estimate.onTop(seat)), percent(estimate.onMat(seat))));
        return skulls;
    }

    private String percent(double chance) {
        return seating.language().say("text.percent", Math.round(100 * chance));
    }
}
