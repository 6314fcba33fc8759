package dev.facedown.examples.web;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.net.URL;
import org.junit.jupiter.api.Test;

class PackageCyclesTest {

    @Test
    void noPackagesDependOnEachOtherInACycle() {
        URL mainClasses = Main.class.getProtectionDomain().getCodeSource().getLocation();

        slices().matching("dev.facedown.examples.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importUrl(mainClasses));
    }
}
