package dev.facedown.suites;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import dev.facedown.table.Autoplay;
import dev.facedown.table.Bot;
import dev.facedown.table.Button;
import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Save;
import dev.facedown.table.Store;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.game.BundleWording;
import dev.facedown.table.game.Game;
import dev.facedown.table.game.JsonFormat;
import dev.facedown.table.host.Storage;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The layers that docs/architecture.md draws, as one rule each. A class is in a layer by its package, never by its
 * name. Where two layers share a package, the upper one is a list of classes, so a new class starts in the stricter
 * one.
 */
public final class Layers {

    private final Map<String, DescribedPredicate<JavaClass>> layers = new LinkedHashMap<>();
    private final Map<String, List<String>> allowed = new LinkedHashMap<>();

    private Layers() {}

    /**
     * Returns the layers of a game. The enums nested in its entry points are vocabulary. An entry point hands
     * out the game's type and the past of a position, which are built on it, so it and they use each other.
     */
    public static List<ArchRule> ofGame(String root, Class<?>... entryPointClasses) {
        DescribedPredicate<JavaClass> entryPoint = belongToAnyOf(entryPointClasses)
                .and(not(describe("are enums", JavaClass::isEnum)))
                .or(simpleName("ForJackson"));
        DescribedPredicate<JavaClass> vocabulary = resideInAPackage(root).and(not(entryPoint));
        String internal = root + ".internal.";
        List<ArchRule> rules = new Layers()
                .add(
                        "type",
                        resideInAPackage(internal + "type"),
                        "bots' API",
                        "entry points",
                        "json",
                        "narration",
                        "vocabulary")
                .add(
                        "bots' API",
                        resideInAPackage(root + ".bot"),
                        "bots",
                        "meaning",
                        "topics",
                        "clay",
                        "entry points",
                        "vocabulary")
                .add(
                        "bots",
                        resideInAPackage(internal + "bot"),
                        "meaning",
                        "topics",
                        "clay",
                        "entry points",
                        "vocabulary",
                        "text")
                .add("meaning", resideInAPackage(internal + "meaning"), "phrasing", "topics", "vocabulary", "text")
                .add("phrasing", resideInAPackage(internal + "phrasing"), "vocabulary", "text")
                .add("topics", resideInAPackage(internal + "topics"), "vocabulary", "text")
                .add(
                        "entry points",
                        entryPoint,
                        "type",
                        "position",
                        "json",
                        "narration",
                        "rules",
                        "state",
                        "vocabulary",
                        "text",
                        "clay")
                .add("position", resideInAPackage(internal + "position"), "entry points", "vocabulary")
                .add("clay", resideInAPackage(internal + "clay"), "text")
                .add("json", resideInAPackage(internal + "json"), "rules", "state", "vocabulary", "text")
                .add("narration", resideInAPackage(internal + "narration"), "vocabulary", "text")
                .add("rules", resideInAPackage(internal + "rules"), "state", "vocabulary", "text")
                .add("state", resideInAPackage(internal + "state"), "vocabulary")
                .add("vocabulary", vocabulary, "text")
                .add("text", resideInAPackage(internal + "text"))
                .rules();

        DescribedPredicate<JavaClass> tablesOrJson = belongToAnyOf(
                        Table.class,
                        Store.class,
                        Save.class,
                        Request.class,
                        Game.class,
                        GameType.class,
                        Autoplay.class,
                        GameJson.class,
                        JsonFormat.class)
                .or(resideInAnyPackage(Json.class.getPackageName(), Storage.class.getPackageName()));
        DescribedPredicate<JavaClass> hosting =
                belongToAnyOf(Result.class, Update.class, Narrator.class, Button.class, BundleWording.class, Bot.class);
        rules.add(noClasses()
                .that(vocabulary.or(resideInAnyPackage(internal + "rules", internal + "state", internal + "text")))
                .should()
                // A command or the rules take a Json from Jackson, and only hand it on.
                .dependOnClassesThat(tablesOrJson.or(hosting).and(not(equivalentTo(Json.class))))
                .as("the rules and what is below them know nothing of tables, JSON, sentences or bots"));
        rules.add(noClasses()
                .that(resideInAnyPackage(
                        root + ".bot",
                        internal + "bot",
                        internal + "meaning",
                        internal + "phrasing",
                        internal + "topics",
                        internal + "clay"))
                .should()
                .dependOnClassesThat(tablesOrJson)
                .as("bots use no table and no JSON"));
        rules.add(noClasses()
                .should()
                .dependOnClassesThat(resideInAPackage(Table.class.getPackageName() + ".internal.."))
                .as("a game uses only the table's API"));
        return rules;
    }

    /** Returns the layers of table-common. */
    public static List<ArchRule> ofTable(String root, Class<?>... entryPointClasses) {
        DescribedPredicate<JavaClass> entryPoint = belongToAnyOf(entryPointClasses);
        DescribedPredicate<JavaClass> gameState =
                resideInAPackage(root + ".game").and(not(entryPoint));
        String internal = root + ".internal.";
        DescribedPredicate<JavaClass> storage =
                resideInAPackage(internal + "host.storage..").or(belongToAnyOf(Storage.class));
        return new Layers()
                .add(
                        "host",
                        resideInAnyPackage(root + ".host", internal + "host", internal + "host.log")
                                .and(not(storage)),
                        "storage",
                        "autoplay",
                        "messages",
                        "table",
                        "codecs",
                        "JSON text",
                        "hosts' API")
                .add("storage", storage, "hosts' API")
                .add(
                        "entry points",
                        entryPoint,
                        "autoplay",
                        "messages",
                        "table",
                        "journal",
                        "history",
                        "game state",
                        "codecs",
                        "hosts' API")
                .add("autoplay", resideInAPackage(internal + "autoplay"), "table", "hosts' API")
                .add("messages", resideInAPackage(internal + "messages"), "JSON text", "hosts' API")
                .add(
                        "table",
                        resideInAPackage(internal + "table"),
                        "journal",
                        "history",
                        "game state",
                        "codecs",
                        "hosts' API")
                .add(
                        "journal",
                        resideInAPackage(internal + "journal"),
                        "history",
                        "game state",
                        "codecs",
                        "JSON text",
                        "hosts' API")
                .add("history", resideInAPackage(internal + "history"), "game state", "codecs", "hosts' API")
                .add("game state", gameState, "hosts' API")
                .add("codecs", resideInAPackage(root + ".json"), "JSON text", "hosts' API")
                .add("JSON text", resideInAPackage(internal + "json"), "hosts' API")
                .add("hosts' API", resideInAnyPackage(root, internal + "random").and(not(entryPoint)))
                .rules();
    }

    private Layers add(String name, DescribedPredicate<JavaClass> classes, String... mayUse) {
        layers.put(name, classes);
        allowed.put(name, List.of(mayUse));
        return this;
    }

    private List<ArchRule> rules() {
        List<ArchRule> rules = new ArrayList<>();
        rules.add(architecture().ensureAllClassesAreContainedInArchitecture().as("every class is in a layer"));
        allowed.forEach((name, below) -> {
            var layer = architecture().whereLayer(name);
            rules.add(
                    below.isEmpty()
                            ? layer.mayNotAccessAnyLayer().as(name + " uses no other layer")
                            : layer.mayOnlyAccessLayers(below.toArray(String[]::new))
                                    .as(name + " uses only " + String.join(", ", below)));
        });
        return rules;
    }

    /** Skull has no text layer, so a layer may be empty. A misspelled package shows as classes that are in none. */
    private LayeredArchitecture architecture() {
        LayeredArchitecture architecture = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .withOptionalLayers(true)
                // The steps upwards: a save reads its own header, and values give Jackson their own JSON.
                .ignoreDependency(Message.class.getName(), "dev.facedown.table.internal.messages.MessageJson")
                .ignoreDependency(resideOutsideOfPackage("..internal.."), simpleName("ForJackson"))
                .ignoreDependency(Save.class.getName(), "dev.facedown.table.internal.journal.SaveReader");
        for (var layer : layers.entrySet()) {
            architecture = architecture.layer(layer.getKey()).definedBy(layer.getValue());
        }
        return architecture;
    }
}
