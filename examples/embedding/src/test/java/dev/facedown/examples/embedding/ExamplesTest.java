package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.examples.embedding.highroll.ThirdGame;
import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ExamplesTest {
    private interface Program {
        void run(String[] args) throws Exception;
    }

    private static List<String> output(Program program) throws Exception {
        PrintStream usual = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            program.run(new String[0]);
        } finally {
            System.setOut(usual);
        }
        return printed.toString(UTF_8).lines().toList();
    }

    private static List<String> outputAfterTyping(String input, Program program) throws Exception {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
        try {
            return output(program);
        } finally {
            System.setIn(keyboard);
        }
    }

    @Test
    void theQuickStartNarratesAWholeGameWithOnlyTheFirstPlayersSecrets() throws Exception {
        List<String> lines = output(QuickStart::main);
        assertThat(lines).first().asString().startsWith("Round 1");
        assertThat(lines).last().asString().endsWith("won the game.");
        assertThat(lines)
                .anyMatch(line -> line.matches("You placed a (flower|skull)\\."))
                .noneMatch(line -> line.matches("Player . (placed|lost) a (flower|skull).*"));
    }

    @Test
    void aReviewShowsEveryDiscAndEachPlayersLeastLikelyMoves() throws Exception {
        List<String> lines = output(GameReview::main);
        assertThat(lines)
                .filteredOn(line -> line.matches("Player . (placed|lost) .*"))
                .allMatch(line -> line.contains(" a flower") || line.contains(" a skull"))
                .anyMatch(line -> line.contains(" lost "));
        for (int player = 1; player <= 3; player++) {
            assertThat(lines).contains("Player " + player + " placed a flower.");
            int heading = lines.indexOf("Player " + player + "'s least likely moves:");
            assertThat(lines.subList(heading + 1, heading + 3))
                    .allMatch(line -> line.matches("  Round \\d+: .+ \\([\\d.]+%\\)\\. Likeliest: .+"));
        }
    }

    @Test
    void theChatBotPlaysInTheConsole() throws Exception {
        assertThat(outputAfterTyping("what?\n1\n", ChatGame::main))
                .contains("Skull", "  1) Place a flower", "You placed a flower.");
    }

    @Test
    void aReviewFindsABlunder() {
        Seat ann = Seat.of(0);
        var table = Skull.table(3, SkullRules.builder().starter(ann).build()).open();
        for (int seat = 0; seat < 3; seat++) {
            table.submit(Seat.of(seat), new SkullCommand.Place(Disc.SKULL)).orThrow();
        }
        table.submit(ann, new SkullCommand.Bid(3)).orThrow();
        table.submit(ann, new SkullCommand.Discard(Disc.FLOWER)).orThrow();
        table.abort().orThrow();

        assertThat(GameReview.judgedMoves(Skull.type().replay(table.save()), ann))
                .hasSize(3)
                .filteredOn(move -> move.chance() < 0.01)
                .extracting(GameReview.JudgedMove::played)
                .containsExactly(new SkullCommand.Bid(3));
    }

    @Test
    void onlyItsOwnerSeesAPlacedSkull() throws Exception {
        assertThat(output(HiddenViews::main))
                .containsExactly(
                        "seat 0 hears [You placed a skull.] and sees [Optional[SKULL]]",
                        "seat 1 hears [Ann placed a disc.] and sees [Optional.empty]",
                        "spectator hears [Ann placed a disc.] and sees [Optional.empty]",
                        "wrongPhase: First, everyone places one disc.");
    }

    @Test
    void aHostsFileAddsALanguageWithEnglishForWhatItLacks() throws Exception {
        assertThat(output(OwnMessages::main))
                .containsExactly(
                        "Joueur 2 annonce 3 fleurs.",
                        "Tu annonces 3 fleurs.",
                        "You passed.",
                        "{\"key\":\"skull.event.bidMade\",\"arguments\":[{\"seat\":1},3]}");
    }

    @Test
    void theHostsSourceDrawsTheStarter() throws Exception {
        assertThat(String.join("\n", output(CustomRandom::main)))
                .matches("drew (\\d) of 4\naudited: seat \\1\nkeyed: seat \\d\nseeded: seat 1\nscripted: seat 2");
    }

    @Test
    void aSaveOpensAtAnyVersionAndATornOneIsRefused() throws Exception {
        assertThat(output(SaveAndResume::main))
                .containsExactly(
                        "resumed at version 2 with [FLOWER, FLOWER, FLOWER]",
                        "rewound to version 0 with [FLOWER, FLOWER, FLOWER, SKULL]",
                        "refused: torn at line 3");
    }

    @Test
    void aHostStoresAMoveAndShowsItToItsPlayer() throws Exception {
        assertThat(output(QuickHost::main)).singleElement().asString().contains("\"stack\":[\"flower\"]");
    }

    @Test
    void theSoloAppGoesOnAfterARestartAndBeginsAnewAfterTheEnd(@TempDir Path folder) throws Exception {
        Program app = args -> new SoloApp<>(Skull.type()).run(folder, Duration.ZERO);

        List<String> first = outputAfterTyping("what?\n9\n2\n", app);
        List<String> second = outputAfterTyping("1\n".repeat(2_000), app);
        List<String> third = outputAfterTyping("", app);

        assertThat(first).containsSubsequence("  2) Place the skull", "You placed a skull.", "The game is saved.");
        assertThat(second).doesNotContain(first.get(0)).noneMatch(line -> line.startsWith("Round 1:"));
        assertThat(second).last().asString().endsWith("won the game.");
        assertThat(third).startsWith(first.get(0)).endsWith("The game is saved.");
    }

    @Test
    void theSoloAppTakesTextAndAsksAgainIfItIsRefused(@TempDir Path folder) throws Exception {
        Program app = args -> new SoloApp<>(Barbarossa.type()).run(folder, Duration.ofHours(1));

        List<String> lines = outputAfterTyping("1\n" + "x".repeat(101) + "\nround\n1\nkite\nflat\n", app);

        assertThat(String.join("\n", lines)).containsSubsequence("100", "kite", "The game is saved.");
    }

    @Test
    void twoServersShareAPauseASubstituteAndAnErasure() throws Exception {
        assertThat(output(TwoServers::main))
                .contains("the deadlines agree: true", "the kite is left: false")
                .containsOnlyOnce("your turn in clay, seat 2", "clay has ended");
    }

    @Test
    void aSchedulerFinishesAGameOfABotAndTwoAbsentPeople() throws Exception {
        List<String> lines = output(TurnTimers::main);
        assertThat(lines).contains("Player 1 ran out of time.", "Player 3 ran out of time.");
        assertThat(lines).last().asString().endsWith("won the game.");
    }

    @Test
    void oneShortHostThatNamesNoGameFinishesAllThree() throws Exception {
        String[] games = String.join("\n", output(AnyGame::main)).split("== ", -1);

        assertThat(games).hasSize(4);
        assertThat(games[1].strip()).startsWith("barbarossa").containsPattern("(won the game|shared the win)\\.$");
        assertThat(games[2].strip()).startsWith("highRoll").containsPattern("(won the game|shared the win)\\.$");
        assertThat(games[3]).startsWith("skull").endsWith("won the game.");
        assertThat(List.of(games).subList(1, 4)).allMatch(game -> game.contains("You ran out of time."));
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/facedown/examples/embedding/AnyGame.java")))
                .hasSizeLessThan(40)
                .noneMatch(line -> line.matches("(?i).*(skull|barbarossa|high.?roll).*"));
    }

    @Test
    void seededPlayoutsGiveTheSameFiguresEverywhere() throws Exception {
        assertThat(output(PureLayer::main))
                .containsExactly(
                        "opening with a FLOWER won 335 of 1000 random games",
                        "opening with a SKULL won 346 of 1000 random games");
    }

    @Test
    void seatedBotsPlayToAWinner() throws Exception {
        assertThat(output(BotsAtATable::main))
                .singleElement()
                .asString()
                .matches("\\[seat [0-2]] won after \\d+ moves");
    }

    @Test
    void theCurserLearnsHerLetterButNotAnothersGuess() throws Exception {
        assertThat(String.join("\n", output(BarbarossaRound::main)))
                .containsSubsequence("Is it alive?", "Cho may: [CURSE]", "“t”", "Back to Ann's turn", "Ann gained 5")
                .doesNotContainIgnoringCase("tea");
    }

    @Test
    void aBotSculptsInClayAndItsModelAnswersWhatItUnderstands() throws Exception {
        assertThat(output(BotWithAModel::main))
                .satisfiesExactly(
                        picture -> assertThat(picture).startsWith("<svg").endsWith("</svg>"),
                        unknown -> assertThat(unknown).isEqualTo("Would my aunt like it? DONT_KNOW"),
                        known -> assertThat(known).matches("Would a pirate own one\\? (YES|NO)"));
    }

    @Test
    void aQuestionIsErasedAtOnceAndItsAuthorOnceSheHasResigned() throws Exception {
        assertThat(output(ErasingText::main))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("version 12 tells clients to drop their text"),
                        question -> assertThat(question).isEqualTo("version 12 asks […]"),
                        refusal -> assertThat(refusal).startsWith("refused: ").contains("still on the stage"),
                        second -> assertThat(second).isEqualTo("version 14 tells clients to drop their text"),
                        player -> assertThat(player)
                                .isEqualTo("her topics are […] […] […], and play goes on with [seat 1]"));
    }

    @Test
    void theThirdGameHidesADieUntilTheShowdownAndSurvivesARestore() throws Exception {
        assertThat(output(ThirdGame::main))
                .map(line -> line.replace('"', '\''))
                .containsExactly(
                        "{'type':'rolled','seat':0}",
                        "{'type':'rolled','seat':1,'face':4}",
                        "{'type':'rolled','seat':0}",
                        "{'type':'settled','seat':0}",
                        "{'type':'settled','seat':1}",
                        "{'type':'ended','outcome':{'reason':'showdown','winners':[0],'placings':[1,2]},'faces':[6,4]}");
    }
}
