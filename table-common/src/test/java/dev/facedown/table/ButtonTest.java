package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ButtonTest {

    private static Button<Integer> number(int number) {
        return Button.sending(Message.of("number", number), number);
    }

    private static List<Button<Integer>> numbers(int count) {
        return Menus.lazy(count, ButtonTest::number);
    }

    private static Stream<Integer> sent(List<Button<Integer>> buttons) {
        assertThat(buttons.size()).isLessThanOrEqualTo(25);
        return buttons.stream().flatMap(button -> Stream.concat(button.command().stream(), sent(button.buttons())));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 25, 26, 49, 50, 100, 601, 602, 625, 626, 1249, 1250, 15_625, 15_626})
    void aMenuReachesEveryButtonOnceAndInOrder(int count) {
        assertThat(sent(Button.menu(numbers(count))).toList())
                .isEqualTo(IntStream.range(0, count).boxed().toList());
    }

    @Test
    void theFirstButtonsOfALongListStayInFront() {
        List<Button<Integer>> menu = Button.menu(numbers(48));
        assertThat(menu.get(23).command()).contains(23);
        assertThat(menu.get(24).label()).isEqualTo(Message.of("table.text.more", Message.of("number", 24)));
        assertThat(menu.get(24).buttons()).hasSize(24);
    }

    @Test
    void theLastOfTwoBillionButtonsIsFoundByAShortId() {
        List<Button<Integer>> menu = List.of(Button.opening(Message.of("all"), numbers(Integer.MAX_VALUE)));
        Button<Integer> last = menu.get(0);
        while (last.command().isEmpty()) {
            last = last.buttons().get(last.buttons().size() - 1);
        }
        assertThat(last.id()).hasSizeLessThanOrEqualTo(24);
        assertThat(Button.find(menu, last.id()).flatMap(Button::command)).contains(Integer.MAX_VALUE - 1);
    }

    /** A button that one release has posted is clicked in the next. */
    @Test
    void anIdIsTheSameInEveryProcess() {
        assertThat(Button.opening(Message.of("all"), numbers(3))
                        .buttons()
                        .get(2)
                        .id())
                .isEqualTo("c98667c2c");
    }

    @Test
    void anOldIdNeverFindsTheButtonThatTookItsPlace() {
        Message all = Message.of("all");
        String nested = Button.opening(all, numbers(3)).buttons().get(1).id();
        List<Button<Integer>> later = List.of(number(1), number(2));

        assertThat(Button.find(List.of(Button.opening(all, later)), nested)).isEmpty();
        assertThat(Button.find(later, number(1).id()).flatMap(Button::command)).contains(1);
    }

    @Test
    void textThatIsNoIdFindsNothing() {
        List<Button<Integer>> menu = List.of(Button.opening(Message.of("all"), numbers(3)));
        String id = menu.get(0).id();
        assertThat(Stream.of("", " ", "a", id + "d", id + "A", id + "aa", id + "犬", "0" + id, id.repeat(100_000)))
                .allMatch(text -> Button.find(menu, text).isEmpty());
    }

    @Test
    void whatFollowsAReplyKeepsTheIdOfTheButtonThatAsked() {
        Message question = Message.of("question");
        Button<Integer> asking = Button.asking(
                Message.of("ask"),
                question,
                first -> Button.asking(Message.of("again", first), question, second -> number(second.length())));
        assertThat(asking.reply("secret").reply("another").id()).isEqualTo(asking.id());
    }

    @Test
    void aMenuThatCannotHaveIdsIsRefused() {
        List<Button<Integer>> twins = List.of(number(1), Button.sending(Message.of("number", 1), 2));
        assertThatIllegalStateException()
                .isThrownBy(() -> Button.find(twins, number(1).id()))
                .withMessageContaining("same label");

        Button<Integer> deep = number(0);
        for (int depth = 0; depth < 17; depth++) {
            deep = Button.opening(Message.of("deeper"), List.of(deep));
        }
        for (int depth = 0; depth < 16; depth++) {
            deep = deep.buttons().get(0);
        }
        assertThat(deep.id()).hasSize(24);
        assertThatIllegalStateException().isThrownBy(deep.buttons().get(0)::id).withMessageContaining("17 lists");
    }
}
