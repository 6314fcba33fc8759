package dev.facedown.suites;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.members;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.syntax.elements.GivenClassesConjunction;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.DynamicTest;

/** The ArchUnit rules that every published jar must pass, in addition to its {@link Layers}. */
public final class JarRules {

    private static final String[] HOST = {"dev.facedown.table.host", "dev.facedown.table.internal.host.."};

    private JarRules() {}

    /** Makes a test of each of these rules and the given ones, for the module that has this class. */
    public static Stream<DynamicTest> check(Class<?> inModule, List<ArchRule> layers) {
        JavaClasses module = module(inModule);
        return Stream.concat(all().stream(), layers.stream())
                .map(rule -> DynamicTest.dynamicTest(rule.getDescription(), () -> rule.check(module)));
    }

    static JavaClasses module(Class<?> inModule) {
        return new ClassFileImporter()
                .importUrl(inModule.getProtectionDomain().getCodeSource().getLocation());
    }

    public static List<ArchRule> all() {
        return List.of(
                classes()
                        .should()
                        .onlyDependOnClassesThat(
                                describe("are ours, optional or in java.base", JarRules::isAllowedDependency))
                        .as("nothing is needed but java.base"),
                noClasses()
                        .that()
                        .doNotHaveFullyQualifiedName("dev.facedown.table.internal.table.TableLog")
                        .should()
                        .dependOnClassesThat(resideInAPackage("org.slf4j.."))
                        .as("one class touches SLF4J"),
                noUse("reflection", "java\\.lang\\.(reflect\\..*|invoke\\..*|Class#(forName|newInstance))"),
                noClasses()
                        .that()
                        .doNotHaveFullyQualifiedName("dev.facedown.table.InstalledGames")
                        .should()
                        .dependOnClassesThat(named("java\\.lang\\.ClassLoader"))
                        .as("one class touches class loaders"),
                onlyInTheHost(
                        "a clock",
                        "java\\.(time\\.(?!Duration).*|util\\.(Date|Calendar)|lang\\.System#(currentTimeMillis|nanoTime))"),
                onlyInTheHost("a scheduler", "java\\..*(ExecutorService|Future).*"),
                onlyInTheHost("a file", "java\\.(io\\.(File|RandomAccessFile)|nio\\.(file|channels)\\.).*"),
                onlyInTheHost("a database", "javax?\\.sql\\..*"),
                // It may pass interrupts on, and run tasks on the user's own executor.
                noUse(
                        "a thread",
                        "java\\.(lang\\.Thread#(?!(currentThread|interrupt(ed)?|getState|getContextClassLoader)$).*"
                                + "|util\\.Timer|.*(Executors|PoolExecutor|ForkJoin|CompletableFuture|#parallel).*)"),
                noUse("a socket", "java\\.(net\\.|nio\\.channels\\..*(Socket|Datagram)).*"),
                noUse("what Android lacks", "java\\.(lang\\.System\\$Logger.*|util\\.random\\..*)"),
                // A native image would need each such bundle, and each of its locales, in its metadata.
                noUse("a search for bundles", "java\\.util\\.ResourceBundle#getBundle"),
                members()
                        .that(describe("are in the API", JarRules::isInApi))
                        .should(be(describe("made of public types", JarRules::showsOnlyPublicTypes)))
                        .as("no internal type shows in the API"),
                classes()
                        .should(be(describe(
                                "null-marked", type -> type.getPackage().isAnnotatedWith(NullMarked.class))))
                        .as("every package is null-marked"));
    }

    private static ArchRule noUse(String what, String pattern) {
        return forbid(noClasses().that(alwaysTrue()), pattern).as("published code does not use " + what);
    }

    private static ArchRule onlyInTheHost(String what, String pattern) {
        return forbid(noClasses().that().resideOutsideOfPackages(HOST), pattern).as("only the host uses " + what);
    }

    /** Forbids the classes, and the members written as {@code Class#member}, that match. */
    private static ArchRule forbid(GivenClassesConjunction users, String pattern) {
        Pattern forbidden = Pattern.compile(pattern);
        return users.should()
                .dependOnClassesThat(named(pattern))
                .orShould()
                .accessTargetWhere(describe(
                        pattern,
                        access -> forbidden
                                .matcher(access.getTargetOwner().getName() + "#" + access.getName())
                                .matches()));
    }

    private static DescribedPredicate<JavaClass> named(String pattern) {
        Pattern compiled = Pattern.compile(pattern);
        return describe(pattern, type -> compiled.matcher(type.getName()).matches());
    }

    private static boolean isAllowedDependency(JavaClass type) {
        return type.getBaseComponentType().isPrimitive()
                || Stream.of("dev.facedown", "org.jspecify", "org.slf4j", "java.sql", "javax.sql")
                        .anyMatch(type.getPackageName()::startsWith)
                || (type.isAnnotation() && type.getPackageName().startsWith("org.teavm"))
                || type.getPackageName().equals("com.fasterxml.jackson.annotation")
                || Object.class.getModule().isExported(type.getPackageName());
    }

    private static boolean isInApi(JavaMember member) {
        return isExported(member.getOwner())
                && !member.getModifiers().contains(JavaModifier.SYNTHETIC)
                && (member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED));
    }

    private static boolean showsOnlyPublicTypes(JavaMember member) {
        return member.getAllInvolvedRawTypes().stream()
                .allMatch(type -> type.isPrimitive()
                        || (isExported(type) && !type.getPackageName().startsWith("org.")));
    }

    private static boolean isExported(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !type.getPackageName().contains(".internal.")
                && type.getEnclosingClass().map(JarRules::isExported).orElse(true);
    }
}
