package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.facedown.offender.Offender;
import dev.facedown.testkit.Layers;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LayersTest {

    @TestFactory
    Stream<DynamicTest> theLayersHold() {
        return Layers.check(Table.class, Layers.ofAnyJar());
    }

    @TestFactory
    Stream<DynamicTest> eachRuleFailsForCodeThatBreaksIt() {
        JavaClasses offenders = new ClassFileImporter().importPackagesOf(Offender.class);
        return Stream.concat(Layers.ofAnyJar().stream(), Layers.ofGame(Offender.class).stream())
                .map(rule -> DynamicTest.dynamicTest(
                        rule.getDescription(),
                        () -> assertThat(rule.evaluate(offenders).hasViolation())
                                .isTrue()));
    }
}
