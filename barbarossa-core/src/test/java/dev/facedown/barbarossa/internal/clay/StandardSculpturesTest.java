package dev.facedown.barbarossa.internal.clay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StandardSculpturesTest {
    private static final Sculptures ALL = Sculptures.standard();

    private static List<Lump> lumps(Optional<String> shape) {
        return shape.flatMap(Shape::read).orElseThrow().lumps();
    }

    @Test
    void atLeast250TopicsHaveOneUnderTheirUsualName() {
        List<String> topics = TopicList.standard().topics().stream()
                .map(topic -> topic.name(Locale.ENGLISH))
                .toList();

        assertThat(ALL.names()).hasSizeGreaterThanOrEqualTo(250).isSubsetOf(topics);
    }

    @Test
    void eachIsAHandfulOfLumpsAndNoTwoAreTheSame() {
        assertThat(ALL.names())
                .allSatisfy(name -> assertThat(lumps(ALL.plain(name))).hasSizeBetween(3, 8));
        assertThat(ALL.names().stream().map(ALL::plain)).doesNotHaveDuplicates();
    }

    @Test
    void eachFillsMostOfTheCanvasAndStaysOnIt() {
        RandomSource random = RandomSource.seeded(1);
        for (String name : ALL.names()) {
            for (Optional<String> shape : List.of(ALL.plain(name), ALL.sculpt(name, random))) {
                Bounds bounds = Bounds.of(lumps(shape));

                assertThat(List.of(bounds.left(), bounds.top(), bounds.right(), bounds.bottom()))
                        .as(name)
                        .allMatch(edge -> edge >= 0 && edge <= Shape.SIZE);
                assertThat(Math.max(bounds.right() - bounds.left(), bounds.bottom() - bounds.top()))
                        .as(name)
                        .isGreaterThan(140);
            }
        }
    }
}
