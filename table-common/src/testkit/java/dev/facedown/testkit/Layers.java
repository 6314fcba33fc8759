package dev.facedown.testkit;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.members;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.DynamicTest;

/** The layers of the published code. */
public final class Layers {
    private static final String TABLE = "dev\\.facedown\\.table\\.";

    private Layers() {}

    /** Checks the module that has this class. */
    public static Stream<DynamicTest> check(Class<?> inModule, List<ArchRule> rules) {
        JavaClasses module = module(inModule);
        return rules.stream().map(rule -> DynamicTest.dynamicTest(rule.getDescription(), () -> rule.check(module)));
    }

    static JavaClasses module(Class<?> inModule) {
        return new ClassFileImporter()
                .importUrl(inModule.getProtectionDomain().getCodeSource().getLocation());
    }

    public static List<ArchRule> ofAnyJar() {
        return List.of(
                slices().matching("dev.facedown.(**)").should().beFreeOfCycles().as("packages have no cycle"),
                classes()
                        .should()
                        .onlyDependOnClassesThat(describe("are ours, optional or in java.base", Layers::isAtHand))
                        .as("nothing is needed but java.base"),
                noClasses()
                        .that()
                        .doNotHaveFullyQualifiedName("dev.facedown.table.game.Log")
                        .should()
                        .dependOnClassesThat(resideInAPackage("org.slf4j.."))
                        .as("one class touches SLF4J"),
                noUse("reflection", "java\\.lang\\.(reflect\\..*|invoke\\..*|ClassLoader|Class#(forName|newInstance))"),
                noUse(
                        "a clock",
                        "java\\.(time\\..*|util\\.(Date|Calendar)|lang\\.System#(currentTimeMillis|nanoTime))"),
                noUse("a thread", "java\\.(lang\\.Thread|util\\.Timer|.*(Executor|ForkJoin|Future|#parallel).*)"),
                noUse("a file", "java\\.(io\\.(File|RandomAccessFile).*|nio\\.file\\..*)"),
                noUse("a socket", "java\\.(net|nio\\.channels)\\..*"),
                noUse("what Android lacks", "java\\.(lang\\.System\\$Logger.*|util\\.random\\..*)"),
                members()
                        .that(describe("are in the API", Layers::isInApi))
                        .should(be(describe("made of public types", Layers::showsOnlyPublicTypes)))
                        .as("no internal type shows in the API"),
                classes()
                        .should(be(describe(
                                "null-marked", type -> type.getPackage().isAnnotatedWith(NullMarked.class))))
                        .as("every package is null-marked"));
    }

    /** A game's rules are the classes of its package but for its front door, JSON, wording and tie to the table. */
    public static List<ArchRule> ofGame(Class<?> frontDoor) {
        String game = frontDoor.getPackageName();
        DescribedPredicate<JavaClass> outer = named(Pattern.quote(game) + "\\.(" + frontDoor.getSimpleName()
                + "|\\w*(Game|Json|Codec|Parts|Wording))(\\$.*)?");
        DescribedPredicate<JavaClass> table = named(TABLE + "(Table|Store|Save|Request|game\\.Game)(\\$.*)?");
        DescribedPredicate<JavaClass> json = named(TABLE + "(json\\..*|GameJson|game\\.JsonFormat)");
        DescribedPredicate<JavaClass> hosting =
                named(TABLE + "(Result|Update|Narrator|Bot|game\\.(Wording|Voice))(\\$.*)?");
        return List.of(
                noClasses()
                        .that(resideInAPackage(game).and(not(outer)))
                        .should()
                        .dependOnClassesThat(
                                outer.or(table).or(json).or(hosting).or(resideInAPackage(game + ".bot..")))
                        .as("rules know nothing of Table, JSON, messages or bots"),
                noClasses()
                        .that(resideInAnyPackage(game + ".bot.."))
                        .should()
                        .dependOnClassesThat(table.or(json))
                        .as("bots never use a Table"));
    }

    /** Forbids the classes, and the members written as {@code Class#member}, that match. */
    private static ArchRule noUse(String what, String pattern) {
        Pattern forbidden = Pattern.compile(pattern);
        return noClasses()
                .should()
                .dependOnClassesThat(named(pattern))
                .orShould()
                .accessTargetWhere(describe(
                        what,
                        access -> forbidden
                                .matcher(access.getTargetOwner().getName() + "#" + access.getName())
                                .matches()))
                .as("published code does not use " + what);
    }

    private static DescribedPredicate<JavaClass> named(String pattern) {
        Pattern compiled = Pattern.compile(pattern);
        return describe(pattern, type -> compiled.matcher(type.getName()).matches());
    }

    private static boolean isAtHand(JavaClass type) {
        return type.getBaseComponentType().isPrimitive()
                || Stream.of("dev.facedown", "org.jspecify", "org.slf4j").anyMatch(type.getPackageName()::startsWith)
                || Object.class.getModule().isExported(type.getPackageName());
    }

    private static boolean isInApi(JavaMember member) {
        return isPublic(member.getOwner())
                && !member.getModifiers().contains(JavaModifier.SYNTHETIC)
                && (member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED));
    }

    private static boolean showsOnlyPublicTypes(JavaMember member) {
        return member.getAllInvolvedRawTypes().stream()
                .allMatch(type -> type.isPrimitive()
                        || (isPublic(type) && !type.getPackageName().startsWith("org.")));
    }

    private static boolean isPublic(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(Layers::isPublic).orElse(true);
    }
}
