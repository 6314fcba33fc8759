package dev.facedown.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ChatGameTest {
    private final List<String> lines = new ArrayList<>();

    private ChatGame<?, ?, ?> started(String name, String language) {
        Random seeds = new Random(1);
        return new ChatGame<>(
                GameType.named(name),
                Locale.forLanguageTag(language),
                () -> RandomSource.seeded(seeds.nextLong()),
                lines::add);
    }

    @ParameterizedTest
    @CsvSource({
        "skull, en, The game is over.",
        "skull, de, Das Spiel ist zu Ende.",
        "barbarossa, ja, ゲームは終了しました。",
        "barbarossa, de, Das Spiel ist zu Ende.",
        "highRoll, en, The game is over."
    })
    void numbersAloneFinishAGame(String name, String language, String lastLine) {
        var game = started(name, language);
        Random random = new Random(1);
        while (!game.isOver()) {
            game.receive(String.valueOf(1 + random.nextInt(8)));
        }
        assertThat(lines).last().isEqualTo(lastLine);
    }

    @Test
    void aRefusalIsExplainedAndTheMenuComesAgain() {
        var game = started("barbarossa", "en");
        assertThat(lines).anyMatch(line -> line.startsWith("  > "));
        game.receive(" １ ");
        lines.clear();
        game.receive(" ");
        game.receive("what?");
        assertThat(lines)
                .containsExactly(
                        "The topic is blank.",
                        "Make a sculpture. You have 3 to make.",
                        "  1) Make a sculpture",
                        "Make a sculpture. You have 3 to make.",
                        "  1) Make a sculpture");
    }
}
