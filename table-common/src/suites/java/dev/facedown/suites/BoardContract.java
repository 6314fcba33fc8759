package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.testkit.internal.Playthrough;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every view has a board that a chat can post. */
public interface BoardContract<C, E, V> extends Contract<C, E, V> {
    /** Nearly every line is under 80 characters. A list of tiles or letters can be longer. */
    int LONGEST_LINE = 110;

    @Property(seed = SEED, tries = 15)
    default void everyViewHasShortPlainLinesAndOnlyPlayersTextIsAString(@ForAll long seed) {
        GameType<C, E, V> type = subject().type();
        Playthrough<C, E, V> game = play(seed);
        assertThat(Posts.texts(type.howToPlay(game.table.rules()))).isEmpty();

        Set<Message> lines = new HashSet<>();
        for (Viewer viewer : game.viewers()) {
            for (Update<E, V> update : game.table.updatesSince(viewer, -1)) {
                List<Message> board = type.board(update.view());
                lines.addAll(board);
                if (update.version() % 7 == 0 || update.version() == game.table.version()) {
                    String json = type.json().writeView(update.view());
                    assertThat(type.board(type.json().readView(json))).isEqualTo(board);
                    assertThat(Posts.texts(board))
                            .allMatch(text -> json.contains(Trees.MAPPER.writeValueAsString(text)), "is in the view");
                }
            }
        }
        Posts.assertFit(type, new ArrayList<>(lines), LONGEST_LINE);
    }
}
