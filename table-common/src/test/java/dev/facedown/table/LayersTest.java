package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.facedown.offender.Offender;
import dev.facedown.suites.JarRules;
import dev.facedown.suites.Layers;
import dev.facedown.table.game.AbstractGameType;
import dev.facedown.table.game.BundleWording;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return JarRules.check(
                Table.class,
                Layers.ofTable(
                        Table.class.getPackageName(),
                        Autoplay.class,
                        Game.class,
                        AbstractGameType.class,
                        JsonFormat.class,
                        BundleWording.class));
    }

    @TestFactory
    Stream<DynamicTest> eachRuleFailsForCodeThatBreaksIt() {
        String root = Offender.class.getPackageName();
        JavaClasses offenders = new ClassFileImporter().importPackages(root);
        return Stream.of(JarRules.all(), Layers.ofGame(root, Offender.class), Layers.ofTable(root, Offender.class))
                .flatMap(List::stream)
                .map(rule -> DynamicTest.dynamicTest(
                        rule.getDescription(),
                        () -> assertThat(rule.evaluate(offenders)
                                        .getFailureReport()
                                        .getDetails())
                                .anyMatch(violation -> violation.contains(root))));
    }
}
