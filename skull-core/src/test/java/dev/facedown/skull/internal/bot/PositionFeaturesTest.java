package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PositionFeaturesTest {

    @Property(tries = 30, seed = "2")
    void featuresStayWithinTheirOwnRows(@ForAll long seed) {
        RecordedGame.anyGame(seed, game -> {
            if (!game.state.isOver()
                    && PositionFeatures.choiceMatters(
                            game.state.view(game.state.awaiting().get(0)))) {
                PositionFeatures position = new PositionFeatures(
                        game.state.view(game.state.awaiting().get(0)), new PlayerModels());
                assertThat(position.situation().nextBlock()).isEqualTo(PositionFeatures.SITUATION_ROWS);
                assertThat(position.moves())
                        .allMatch(move -> move.size() > 0 && move.nextBlock() <= PolicyNetwork.ROWS);
            }
        });
    }
}
