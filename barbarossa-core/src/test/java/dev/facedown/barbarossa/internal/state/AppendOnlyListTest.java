package dev.facedown.barbarossa.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AppendOnlyListTest {

    @Test
    void everyListHoldsItsEntriesAndGrowingLeavesItAsItWas() {
        List<Integer> entries = new ArrayList<>();
        AppendOnlyList<Integer> list = AppendOnlyList.empty();
        for (int i = 0; i < 300; i++) {
            AppendOnlyList<Integer> longer = list.plus(i);
            assertThat(list).isEqualTo(entries).hasSameHashCodeAs(entries).isEqualTo(AppendOnlyList.copyOf(entries));
            assertThat(list.toArray()).isEqualTo(entries.toArray());
            entries.add(i);
            list = longer;
        }
    }

    @Test
    void thereIsNoEntryPastEitherEnd() {
        AppendOnlyList<String> list = AppendOnlyList.copyOf(List.of("a"));
        assertThatThrownBy(() -> list.get(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
