package dev.facedown.examples.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Outcome;
import dev.facedown.table.Result;
import dev.facedown.table.Update;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every generated client reads all that real games write, and writes what the engine reads. */
class GeneratedClientTest {
    private static final ObjectMapper TREES = new ObjectMapper();

    // These rules set the options that presets leave out, and make the rarest events likely.
    private static final String SKULL_RULES = """
            {"lastChance":true,"starterAfterOwnSkull":"named","winsNeeded":5,"starter":1}""";
    private static final String BARBAROSSA_RULES = """
            {"goal":99,"ring":["question","question","question","question","ghost"],"curseStones":9,
             "maxQuestions":1,"pegTable":[0,0,0,0,0,0,0,0,0,0,0,0],"language":"en"}""";

    private static final RealGames<?, ?, ?> SKULL =
            new RealGames<>(Skull.type(), SKULL_RULES, GeneratedClientTest::bidEverything);
    private static final RealGames<?, ?, ?> BARBAROSSA =
            new RealGames<>(Barbarossa.type(), BARBAROSSA_RULES, GeneratedClientTest::guessAndAgree);

    /** Gets players eliminated, so that one names a starter. */
    private static Optional<SkullCommand> bidEverything(SkullView view) {
        return Optional.<SkullCommand>of(new SkullCommand.Bid(view.discsOnMats()))
                .filter(view.legalCommands()::contains);
    }

    /** Gets sculptures solved, so that a player runs out of targets. */
    private static Optional<BarbarossaCommand> guessAndAgree(BarbarossaView view) {
        for (Choice choice : view.choices()) {
            if (choice.type() == Choice.Type.GUESS) {
                return Optional.of(new BarbarossaCommand.Guess(choice.targets().get(0), "a \"thing\""));
            } else if (choice.type() == Choice.Type.JUDGE) {
                return Optional.of(new BarbarossaCommand.Judge(true));
            }
        }
        return Optional.empty();
    }

    static Stream<Arguments> clients() {
        return Stream.concat(
                Client.ofSkull().stream().map(client -> argumentSet("Skull in " + client, client, SKULL)),
                Client.ofBarbarossa().stream()
                        .map(client -> argumentSet("Barbarossa in " + client, client, BARBAROSSA)));
    }

    @Test
    void theGamesShowEveryMemberOfEachSealedFamily() {
        assertShowsAll(SKULL.commands, SkullCommand.class);
        assertShowsAll(SKULL.events, SkullEvent.class);
        assertShowsAll(SKULL.results, Result.class);
        assertShowsAll(BARBAROSSA.commands, BarbarossaCommand.class);
        assertShowsAll(BARBAROSSA.events, BarbarossaEvent.class);
        assertShowsAll(BARBAROSSA.results, Result.class);
    }

    @Test
    void theGamesHaveEachPresetATimeOutAnAbortAndArgumentsOfBothKinds() {
        for (RealGames<?, ?, ?> games : List.of(SKULL, BARBAROSSA)) {
            assertThat(games.shows)
                    .containsAll(games.type.presets().values())
                    .contains(RealGame.TIME_OUT, Outcome.ABORTED, Integer.class, String.class);
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    <C, E, V> void eachEventIsReadWholeIntoItsVariant(Client client, RealGames<C, E, V> games) throws Exception {
        for (E event : games.events) {
            assertReadIntoVariant(
                    client, name(games, "Event"), games.type.json().writeEvent(event), event);
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    <C, E, V> void eachResultIsReadWholeIntoItsVariant(Client client, RealGames<C, E, V> games) throws Exception {
        for (Result<E> result : games.results) {
            assertReadIntoVariant(
                    client, name(games, "Result"), games.type.json().writeResult(result), result);
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    <C, E, V> void eachUpdateAndViewIsReadWhole(Client client, RealGames<C, E, V> games) throws Exception {
        for (Update<E, V> update : games.updates) {
            readWhole(client, name(games, "Update"), games.type.json().writeUpdate(update));
            readWhole(client, name(games, "View"), games.type.json().writeView(update.view()));
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    <C, E, V> void keysOfALaterReleaseDoNotStopAClient(Client client, RealGames<C, E, V> games) throws Exception {
        for (Update<E, V> update : List.copyOf(games.updates).subList(0, 20)) {
            String later = games.type.json().writeUpdate(update).replace("{\"", "{\"novelty\":\"x\",\"");
            Object model = client.read(name(games, "Update"), later);
            assertThat(Models.undeclaredKeys(model)).containsOnly("novelty");
            assertThat(games.type.json().readUpdate(client.write(model))).isEqualTo(update);
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    <C, E, V> void theEngineReadsEachCommandThatAClientBuilds(Client client, RealGames<C, E, V> games)
            throws Exception {
        for (C command : games.commands) {
            JsonNode fields = TREES.readTree(games.type.json().writeCommand(command));
            Object model = Models.command(client, name(games, "Command"), fields);
            assertThat(games.type.json().readCommand(client.write(model))).isEqualTo(command);
        }
    }

    @ParameterizedTest
    @MethodSource("clients")
    void rulesGainAndLoseNoOptionInAClient(Client client, RealGames<?, ?, ?> games) throws Exception {
        for (String rules : games.rules) {
            readWhole(client, name(games, "Rules"), rules);
            readWhole(client, name(games, "Rules"), games.type.completeRules(rules));
        }
    }

    private static void assertShowsAll(Collection<?> seen, Class<?> family) {
        assertThat(Arrays.<Class<?>>asList(family.getPermittedSubclasses()))
                .isNotEmpty()
                .allMatch(member -> seen.stream().anyMatch(member::isInstance), "was seen");
    }

    private static void assertReadIntoVariant(Client client, String family, String text, Object member)
            throws Exception {
        assertThat(Models.variant(readWhole(client, family, text)))
                .isExactlyInstanceOf(client.model(family + member.getClass().getSimpleName()));
    }

    /** A model writes back even the keys that it has no getter for, so there must be none of those. */
    private static Object readWhole(Client client, String name, String text) throws Exception {
        Object model = client.read(name, text);
        assertThat(TREES.readTree(client.write(model))).isEqualTo(TREES.readTree(text));
        assertThat(Models.undeclaredKeys(model)).as(text).isEmpty();
        return model;
    }

    private static String name(RealGames<?, ?, ?> games, String kind) {
        return Models.capitalised(games.type.name()) + kind;
    }
}
