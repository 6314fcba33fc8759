package dev.facedown.barbarossa.internal.clay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.facedown.suites.Contract;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class VariationTest {
    private static final Shape BIRD =
            Shape.read("clay1 o90,110,60,40,10 o140,70,20,20,0 c165,70,5,9,90").orElseThrow();

    /** Gives this first draw, and then the middle of every range. */
    private static RandomSource steady(int first) {
        return bound -> bound == 2 ? first : bound / 2;
    }

    @Test
    void theFirstDrawMirrorsPlacesAndAngles() {
        List<Lump> mirrored = Variation.of(BIRD, steady(0)).lumps().stream()
                .map(lump -> new Lump(lump.kind(), 200 - lump.x(), lump.y(), lump.rx(), lump.ry(), -lump.angle()))
                .toList();

        assertThat(Variation.of(BIRD, steady(1)).lumps()).isEqualTo(mirrored);
    }

    @Test
    void aSeedGivesTheSameShapeEverywhere() {
        assertThat(Variation.of(BIRD, RandomSource.seeded(1)).text())
                .isEqualTo("clay1 o113,117,64,42,353 o65,74,21,21,5 c38,71,5,10,278");
    }

    @Test
    void otherSeedsGiveOtherShapes() {
        assertThat(LongStream.range(0, 100)
                        .mapToObj(seed ->
                                Variation.of(BIRD, RandomSource.seeded(seed)).text()))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDrawOutOfRangeIsRefused() {
        assertThatIllegalStateException().isThrownBy(() -> Variation.of(BIRD, bound -> bound));
    }

    @Property(seed = Contract.SEED, tries = 200, shrinking = ShrinkingMode.OFF)
    void aSmallPartStaysOnTheEdgeOfALargeOne(@ForAll long seed) {
        Shape shape = Shape.read("clay1 o100,100,80,80,0 o180,100,5,5,0").orElseThrow();
        List<Lump> lumps = Variation.of(shape, RandomSource.seeded(seed)).lumps();
        Lump large = lumps.get(0);
        Lump small = lumps.get(1);

        assertThat(Math.hypot(large.x() - small.x(), large.y() - small.y()))
                .isBetween((double) large.rx() - small.rx(), (double) large.rx() + small.rx());
    }

    @Property(seed = Contract.SEED, tries = 200, shrinking = ShrinkingMode.OFF)
    void anyShapeKeepsItsLumpsAndEndsOnTheCanvas(@ForAll long seed) {
        Random random = new Random(seed);
        List<Lump> lumps = Stream.generate(() -> anyLump(random))
                .limit(1 + random.nextInt(random.nextBoolean() ? 4 : 64))
                .toList();

        String text = Variation.of(new Shape(lumps), RandomSource.seeded(seed)).text();

        List<Lump> varied = Shape.read(text).orElseThrow().lumps();
        assertThat(varied.stream().map(Lump::kind))
                .isEqualTo(lumps.stream().map(Lump::kind).toList());
        assertThat(varied.stream().flatMap(lump -> lump.corners().stream()))
                .allMatch(at -> at.x() >= 1 && at.x() <= 198 && at.y() >= 1 && at.y() <= 196);
    }

    private static Lump anyLump(Random random) {
        return new Lump(
                Kind.of("obc".charAt(random.nextInt(3))),
                random.nextInt(201),
                random.nextInt(201),
                random.nextInt(101),
                random.nextInt(101),
                random.nextInt(360));
    }
}
