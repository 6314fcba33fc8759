package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.facedown.table.GameJson;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** A patch turns one update's JSON into another's. */
public interface PatchContract<C, E, V> extends Hosted<C, E, V> {

    @Property(seed = SEED, tries = 4)
    @Tag("slow")
    default void anotherLibraryGetsEachUpdateFromTheOneBeforeAndFromAnyOther(@ForAll long seed) {
        GameJson<C, E, V> json = type().json();
        Random random = new Random(seed);
        Viewer viewer = random.nextInt(4) == 0 ? Viewer.spectator() : Seat.of(random.nextInt(4));
        List<Update<E, V>> updates = playedByBots(seed).updatesSince(viewer, -1);
        assertThat(updates).hasSizeGreaterThan(10);
        for (int version = 1; version < updates.size(); version++) {
            Update<E, V> later = updates.get(version);
            for (Update<E, V> from : List.of(updates.get(version - 1), updates.get(random.nextInt(updates.size())))) {
                Patches.assertTurns(json.writeUpdate(from), json.writePatch(from, later), json.writeUpdate(later));
            }
        }
        assertThat(json.writePatch(updates.get(3), updates.get(3))).isEqualTo("[]");
    }

    @Example
    default void aPatchBetweenTwoViewersIsRefusedAlsoIfTheyWereReadFromJson() {
        GameJson<C, E, V> json = type().json();
        Table<C, E, V> table = playedByBots(1);
        Update<E, V> own = table.updateAt(Seat.of(0), 1);
        for (Viewer other : List.of(Seat.of(1), Viewer.spectator())) {
            Update<E, V> others = table.updateAt(other, 2);
            for (Update<E, V> earlier : List.of(others, json.readUpdate(json.writeUpdate(others)))) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> json.writePatch(earlier, own))
                        .withMessageEndingWith("are for " + other + " and seat 0");
            }
        }
        assertThat(json.writePatch(json.readUpdate(json.writeUpdate(own)), own)).isEqualTo("[]");
    }
}
