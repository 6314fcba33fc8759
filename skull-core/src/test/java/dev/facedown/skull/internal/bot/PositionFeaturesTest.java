package dev.facedown.skull.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.skull.SkullView;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PositionFeaturesTest {

    @Property(tries = 30, seed = "2")
    void featuresStayWithinTheirOwnRows(@ForAll long seed) {
        List<SkullView> decisions = new ArrayList<>();
        RecordedGame.anyGame(
                seed,
                game -> game.state.awaiting().stream()
                        .limit(1)
                        .map(game.state::view)
                        .filter(PositionFeatures::choiceMatters)
                        .forEach(decisions::add));
        assertThat(decisions).isNotEmpty();
        for (SkullView view : decisions) {
            PositionFeatures position = new PositionFeatures(view, new PlayerModels());
            assertThat(position.situation().nextBlock()).isEqualTo(PositionFeatures.SITUATION_ROWS);
            assertThat(position.moves())
                    .hasSameSizeAs(view.legalCommands())
                    .allMatch(move -> move.size() > 0
                            && move.row(0) >= PositionFeatures.SITUATION_ROWS
                            && move.nextBlock() <= PolicyNetwork.ROWS);
        }
    }
}
